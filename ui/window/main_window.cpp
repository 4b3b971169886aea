#include "ui/window/main_window.h"

#include "core/chess/diagram.h"
#include "ui/board/men.h"
#include "ui/donate/donate_page.h"
#include "ui/parts/menus.h"
#include "ui/watch/watch_page.h"
#include "ui/window/navigation.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>

namespace shoal::ui {
namespace {

const Preference<QByteArray> geometryPreference{"window/geometry"};

} // namespace

Backing::Backing(const QString& configFolder, const QString& dataFolder, Scheme desktop)
    : preferences(QDir(configFolder).filePath("settings.ini")),
      appearance(preferences, desktop),
      offers(preferences, dataFolder, QThread::idealThreadCount()) {}

MainWindow::MainWindow(Backing& backing)
    : m_backing(backing), m_watch(new WatchPage(backing.viewer, backing.preferences)) {
    constexpr QSize firstSize(1280, 720);
    constexpr int iconSide = 128;
    auto* navigation = new Navigation(m_pages);
    navigation->addPage(tr("Watch"), "grid-3x3-gap", m_watch);
    navigation->addPage(tr("Donate"), "cpu", new DonatePage(backing.donor, backing.offers));
    navigation->addMenu(tr("Theme"), "circle-half",
                        freshMenu(this, std::bind_front(&Appearance::offerChoices, &backing.appearance)));
    setLayout(row({navigation, {m_pages, 1}}, 0));

    connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this, &QWidget::close);
    setWindowTitle("Shoal");
    setWindowIcon(drawMan({.letter = 'N'}, lookOf({}), false, iconSide));
    setAcceptDrops(true);
    if (!restoreGeometry(backing.preferences.get(geometryPreference)))
        resize(firstSize);
    setFocus();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList sources;
    for (const QUrl& url : event->mimeData()->urls())
        sources << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    m_backing.viewer.open(sources);
    m_pages->setCurrentWidget(m_watch);
    // Never a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent*) {
    m_backing.preferences.set(geometryPreference, saveGeometry());
    m_backing.donor.stop();
}

} // namespace shoal::ui
