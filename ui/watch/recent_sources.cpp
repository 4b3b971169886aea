#include "ui/watch/recent_sources.h"

#include "ui/parts/format.h"

#include <QDir>
#include <QMenu>
#include <QUrl>

namespace shoal::ui {
namespace {

const Preference<QStringList> recentPreference{"watch/recent"};
constexpr int mostRecentSources = 10;

bool hasBeenRead(const feed::Health& input, const state::State& head) {
    using enum feed::Health::Phase;
    // A large file is watched long before its end is reached.
    return input.phase == Following || input.phase == Ended ||
           (input.phase == Opening && input.kind == feed::Health::Kind::File && head.events() > 0);
}

/// Empty for what cannot be opened again, such as a pipe.
QString lastingNameOf(const feed::Health& input) {
    const QString name = QString::fromStdString(input.name);
    if (input.kind == feed::Health::Kind::File)
        return name != "-" && QFileInfo(name).isFile() ? QFileInfo(name).absoluteFilePath() : QString();
    if (input.kind == feed::Health::Kind::Listener)
        return {};
    return QUrl(name).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace

RecentSources::RecentSources(const studio::Viewer& viewer, Preferences& preferences, QObject* parent)
    : QObject(parent), m_preferences(preferences), m_sources(preferences.get(recentPreference)) {
    m_sources.removeAll(QString());
    connect(&viewer, &studio::Viewer::changed, this, [this, &viewer] { take(viewer.frame()); });
}

void RecentSources::offer(QMenu* menu) {
    constexpr int mostWidth = 560;
    for (const QString& source : std::as_const(m_sources)) {
        const auto [name, place] = describe(source);
        const QString text = menu->fontMetrics().elidedText(Format::dotted({name, place}), Qt::ElideMiddle, mostWidth);
        menu->addAction(Format::menuText(text), this, [this, source] { emit chosen(source); });
    }
    menu->addSeparator();
    menu->addAction(tr("Clear the list"), this, [this] { keep({}); });
}

std::pair<QString, QString> RecentSources::describe(const QString& source) {
    if (!QDir::isAbsolutePath(source))
        return {source, {}};
    const QString home = QDir::homePath();
    const QFileInfo file(source);
    return {file.fileName(), source.startsWith(home + '/') ? '~' + file.path().mid(home.size()) : file.path()};
}

void RecentSources::take(const studio::Frame& frame) {
    if (std::exchange(m_showing, frame.showing) != frame.showing)
        m_taken.clear();
    for (const feed::Health& input : frame.inputs) {
        if (!hasBeenRead(input, frame.head) || !m_taken.insert(input.name).second)
            continue;
        if (const QString source = lastingNameOf(input); !source.isEmpty())
            keep(QStringList(source) + m_sources);
    }
}

void RecentSources::keep(QStringList sources) {
    sources.removeDuplicates();
    m_sources = sources.mid(0, mostRecentSources);
    m_preferences.set(recentPreference, m_sources);
    emit changed();
}

} // namespace shoal::ui
