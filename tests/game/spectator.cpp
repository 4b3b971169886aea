#include "tests/game/spectator.h"

#include "tests/support/eventually.h"
#include "tests/support/feeds.h"
#include "ui/board/board_view.h"
#include "ui/game/game_page.h"
#include "ui/watch/board_grid.h"
#include "ui/watch/watch_page.h"

#include <QLabel>

namespace shoal::testing {
namespace {

void insist(bool holds, const QString& what) {
    if (!holds)
        throw std::runtime_error(what.toStdString());
}

} // namespace

void Spectator::catchUp() {
    QFile file(folder.filePath("match.ndjson"));
    const auto lines = QByteArray::fromStdString(toNdjson(std::span(match.told).subspan(m_written)));
    insist(file.open(QIODevice::Append) && file.write(lines) == lines.size() && file.flush(), file.errorString());
    if (std::exchange(m_written, match.told.size()) == 0)
        desk.drop(file.fileName());
    insist(eventually([this] { return viewer().frame().head.events() == std::ssize(match.told); }), "nothing was read");
    viewer().goLive();
    insist(eventually([this] { return viewer().frame().state.events() == std::ssize(match.told); }), "not live");
}

void Spectator::watch() {
    catchUp();
    QTest::keyClick(desk.window().findChild<ui::BoardGrid*>(), Qt::Key_Return);
    insist(eventually([this] { return desk.find("White's engine") != nullptr; }), "no game opened");
    QCoreApplication::processEvents();
}

void Spectator::openGame(int id, std::optional<int> ply) {
    desk.window().findChild<ui::WatchPage*>()->openGame(state::GameId{id}, ply);
}

void Spectator::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(desk.window().focusWidget(), key, modifiers);
}

ui::GamePage& Spectator::page() {
    return *desk.window().findChild<ui::GamePage*>();
}

QWidget& Spectator::part(const QString& name) const {
    QWidget* widget = desk.find(name);
    insist(widget != nullptr, "the window shows no " + name);
    return *widget;
}

const ui::Scene& Spectator::scene() const {
    return dynamic_cast<ui::BoardView&>(part("Board")).scene();
}

QString Spectator::read(const QString& partName, const QString& label) const {
    for (const QLabel* each : part(partName).findChildren<QLabel*>()) {
        if (each->isVisible() && each->accessibleName() == label)
            return each->text();
    }
    return {};
}

} // namespace shoal::testing
