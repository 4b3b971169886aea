#include "tests/bench/window/bench.h"
#include "tests/ui/crowd.h"
#include "ui/parts/format.h"
#include "ui/watch/board_grid.h"
#include "ui/watch/watch_page.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

namespace shoal::bench {
namespace {

std::string gamesText(int games) {
    return ui::Format::count(games).toStdString() + " games";
}

void readAll(const Bench& bench) {
    Bench::await([&] {
        return !bench.frame().inputs.empty() && bench.frame().inputs[0].phase == feed::Health::Phase::Following;
    });
}

void goToTheEnd(const Bench& bench) {
    bench->click("Live");
    Bench::await([&] { return bench.frame().state.events() == bench.frame().head.events(); });
}

void timeOpening(const Bench& bench, const std::string& what, const QString& file) {
    bench.time(what + ": first boards", [&] {
        bench->drop(file);
        Bench::await([&] { return bench->window().findChild<ui::BoardGrid*>()->count() > 0; });
    });
    bench->backing().viewer.open({});
    Bench::await([&] { return bench.frame().inputs.empty(); });
    bench.time(what + ": all of it", [&] {
        bench->drop(file);
        bench->backing().viewer.goLive();
        readAll(bench);
    });
}

void timeResizing(const Bench& bench, std::string_view what) {
    constexpr int steps = 10;
    bench.timeEach(what, steps,
                   [&](int step) { bench->window().resize(QSize(1920, 1080) - QSize(48, 27) * (steps - 1 - step)); });
}

void timeScrubbing(const Bench& bench) {
    constexpr int steps = 20;
    bench->click("Pause");
    auto* timeline = bench->find<QSlider>("Timeline");
    bench.timeEach("Scrubbing, a seek", steps, [&](int step) {
        const Duration before = bench.frame().playhead.moment;
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() * (step * 7 % steps + 1) / (steps + 2), 9});
        Bench::await([&] { return bench.frame().playhead.moment != before; });
    });
    goToTheEnd(bench);
}

void timeGameList(const Bench& bench, int games) {
    const auto listed = [&] { return bench->find<QTableView>("All games")->model()->rowCount(); };
    bench.time("The list of games", [&] {
        bench->click("Games");
        Bench::await([&] { return listed() == games; });
    });
    const QString sought = "\"Opening 77\"";
    bench.time("Typing a search of 12 letters", [&] {
        for (const QChar letter : sought) {
            QTest::keyClicks(bench->find<QLineEdit>("Filter"), letter);
            runEventsFor(1ms);
        }
        Bench::await([&] { return listed() == 2; });
    });
    bench.time("Opening a game from the list", [&] {
        auto* list = bench->find<QTableView>("All games");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {9, 9});
        Bench::await([&] { return bench->find("White's engine") != nullptr; });
    });
    bench->click("All boards");
    bench->type("Filter", "");
    bench->click("Boards");
}

} // namespace

void recordings() {
    for (const int games : {1000, 10'000, 100'000}) {
        Bench bench(gamesText(games));
        const QString file = bench.fileWith("games.ndjson", testing::recordingOf({.games = games, .boards = 64}));
        bench.open();
        timeOpening(bench, "A recording", file);
        timeScrubbing(bench);
        timeGameList(bench, games);
        timeResizing(bench, "Resizing 64 boards, a step");
        bench.timeEach("Away from Watch and back", 5, [&](int) {
            bench->click("Donate");
            QCoreApplication::processEvents();
            bench->click("Watch");
        });
        bench.time("Saving the recording", [&] {
            bench->backing().viewer.save(bench.path("copy.ndjson"));
            Bench::await([&] { return bench->says("Saved as"); });
        });
        bench.time("Quitting", [&] { bench.close(); });
    }
}

void pgn() {
    for (const int games : {100, 1000, 10'000}) {
        Bench bench(gamesText(games));
        const QString file = bench.fileWith("games.pgn", testing::pgnOf({.games = games}));
        bench.open();
        timeOpening(bench, "A PGN", file);
    }
}

void game() {
    for (const int moves : {60, 600, 6000}) {
        Bench bench(ui::Format::count(moves).toStdString() + " moves");
        bench.open();
        bench->drop(bench.fileWith("game.ndjson", testing::longGame(moves)));
        readAll(bench);
        goToTheEnd(bench);
        bench.time("Opening a game", [&] { bench->window().findChild<ui::WatchPage*>()->openGame(state::GameId{0}); });
        bench.timeEach("A step back", 50, [&](int) { QTest::keyClick(&bench->window(), Qt::Key_Left); });
        QTest::keyClick(&bench->window(), Qt::Key_End);
        bench.timeEach("A new move, with its charts", 5, [&](int) {
            const std::int64_t before = bench.frame().state.moves();
            bench->click("One move back");
            Bench::await([&] { return bench.frame().state.moves() != before; });
        });
        timeResizing(bench, "Resizing a game, a step");
        bench.time("Copying its PGN", [&] { bench->click("Copy PGN"); });
    }
}

void engines() {
    for (const int count : {10, 100, 1000}) {
        Bench bench(ui::Format::count(count).toStdString() + " engines");
        const QString file =
            bench.fileWith("games.ndjson", testing::recordingOf({.games = 100 * count, .engines = count}));
        bench.open();
        bench->drop(file);
        readAll(bench);
        bench.time("Standings and crosstable", [&] {
            goToTheEnd(bench);
            Bench::await([&] { return bench->find<QTableView>("Crosstable")->model()->rowCount() == count; });
        });
        bench.timeEach("Scrolling the crosstable, a step", 20, [&](int step) {
            const auto* table = bench->find<QTableView>("Crosstable");
            table->verticalScrollBar()->setValue(step);
            table->horizontalScrollBar()->setValue(20 * step);
        });
        if (bench->find("Enlarge the crosstable"))
            bench.time("Enlarging the crosstable", [&] { bench->click("Enlarge the crosstable"); });
    }
}

} // namespace shoal::bench
