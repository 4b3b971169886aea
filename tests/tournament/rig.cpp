#include "tests/tournament/rig.h"

#include "core/chess/fen.h"
#include "core/feed/file_reader.h"
#include "core/setup/flags.h"

#include <QRegularExpression>

namespace shoal::tournament {

Hall::Hall() {
    QDir::setCurrent(m_folder.path());
    QString book;
    for (int file = 0; file < 8; ++file) {
        chess::Position position = chess::startPosition();
        position.play({chess::Square::at(file, 1), chess::Square::at(file, 2)});
        book += QString::fromStdString(toFen(position)) + '\n';
    }
    writeText("book.epd", book);
}

Hall::~Hall() {
    QDir::setCurrent(m_previous);
}

void writeText(const QString& path, const QString& text) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qFatal("cannot write %s", qPrintable(path));
}

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : "";
}

QStringList allOf(const QString& pattern, const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList tagsOf(const QString& name, const QString& path) {
    return allOf("^\\[" + name + " \"(.*)\"\\]$", textOf(path));
}

std::vector<events::Event> eventsOf(const QString& path) {
    std::vector<events::Event> events;
    feed::FileReader reader(path, feed::Reading::Whole);
    while (const auto* entry = reader.next())
        events.push_back(entry->event);
    return events;
}

state::State stateOf(const QStringList& paths) {
    state::State state(state::State::Keep::AllMoves);
    for (const QString& path : paths) {
        for (const events::Event& event : eventsOf(path))
            state.apply(event);
    }
    return state;
}

const ScriptedEngine& plainEngine() {
    static const ScriptedEngine engine;
    return engine;
}

QString duel(const ScriptedEngine& a, const ScriptedEngine& b) {
    return QString("-engine cmd=%1 name=A -engine cmd=%2 name=B -rounds 1 -games 1 ").arg(a.program(), b.program());
}

Run::Run(const QString& flags) {
    std::vector<std::string> words;
    for (const QString& word : QProcess::splitCommand(flags))
        words.push_back(word.toStdString());
    const auto request = setup::parseFlags(words, 256);
    if (!request)
        throw std::runtime_error(request.error().message);
    if (request->action == setup::Request::Action::Play)
        tournament = std::make_unique<Tournament>(request->settings, *this);
    else if (auto resumed = Tournament::resuming(request->recording, request->overrides, *this))
        tournament = std::move(*resumed);
    else
        m_refusal = resumed.error().message;
}

std::string Run::play() {
    if (!tournament)
        return m_refusal;
    const auto ended = QCoro::waitFor(tournament->run());
    if (!ended)
        return ended.error().message;
    conclusion = *ended;
    return "";
}

void Run::gameEnded(const PlayedGame& game, bool) {
    games.push_back(game);
    atEachEnd();
}

PlayedGame gameOf(const QString& flags) {
    Run run(flags);
    if (const std::string failure = run.play(); !failure.empty())
        throw std::runtime_error(failure);
    return run.game();
}

} // namespace shoal::tournament
