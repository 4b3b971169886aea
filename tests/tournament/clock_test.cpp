#include "core/host/affinity.h"
#include "core/tournament/clock.h"
#include "tests/cli/shell.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

#include <QThread>

#include <rapidcheck.h>

namespace shoal::tournament {

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void aMarginCoversAnOverrunAndLeavesNoDebt() {
        GameClock clock({.clock = setup::TimeControl{0, 1s, 10ms}, .margin = 500ms});
        QCOMPARE(clock.left(), 1010ms);
        QVERIFY(!clock.charge(1200ms));
        QCOMPARE(clock.left(), 10ms);
        QCOMPARE(clock.charge(511ms), 501ms);
    }

    void aNewPeriodDoesNotSaveItsLastMove() {
        GameClock clock({.clock = setup::TimeControl{2, 1s}});
        QCOMPARE(clock.movesToGo(), 2);
        QVERIFY(!clock.charge(100ms));
        QCOMPARE(clock.movesToGo(), 1);
        QCOMPARE(GameClock(clock).charge(1500ms), 600ms);
        QVERIFY(!clock.charge(900ms));
        QCOMPARE(std::pair(clock.movesToGo(), clock.left()), std::pair(2, 1000ms));
    }

    void aTimeForEachMoveIsNotSavedUp() {
        GameClock clock({.moveTime = 500ms});
        QVERIFY(!clock.charge(1ms));
        QCOMPARE(clock.charge(501ms), 1ms);
        QVERIFY(!GameClock({.depth = 3}).charge(24h));
    }

    void noTimeIsLostOrMade() {
        QVERIFY(rc::check([] {
            const setup::TimeControl control{*rc::gen::inRange(0, 5), 1ms * *rc::gen::inRange(1, 999),
                                             1ms * *rc::gen::inRange(0, 99)};
            GameClock clock({.clock = control});
            Duration spent{};
            const int moves = *rc::gen::inRange(0, 40);
            for (int move = 0; move < moves; ++move) {
                const Duration took = 1ms * *rc::gen::inRange<std::int64_t>(0, clock.left().count() + 1);
                RC_ASSERT(!clock.charge(took));
                spent += took;
            }
            const int periods = 1 + (control.moves > 0 ? moves / control.moves : 0);
            RC_ASSERT(clock.left() + spent == periods * control.base + (moves + 1) * control.increment);
        }));
    }

    void enginesAreToldBothClocksAndTheMovesToGo() {
        const Hall hall;
        const ScriptedEngine a;
        const ScriptedEngine b;
        gameOf(QString("-engine cmd=%1 tc=2/100 -engine cmd=%2 name=B tc=200+1 -rounds 1 -games 1 -maxmoves 3")
                   .arg(a.program(), b.program()));
        QCOMPARE(a.heard("go").at(0), "go wtime 100000 btime 201000 binc 1000 movestogo 2");
        QCOMPARE(allOf("movestogo (\\d+)", a.heard("go").join('\n')), (QStringList{"2", "1", "2"}));
        QVERIFY(!b.heard("go").join(' ').contains("movestogo"));
    }

    void gettingReadyCostsNoTime() {
        const Hall hall;
        const ScriptedEngine slow({{"isready", {"sleep 700", "usual"}}});
        const PlayedGame game = gameOf(duel(slow, plainEngine()) + "-each tc=0.6 -maxmoves 1");
        QCOMPARE(game.reasonText(), "Draw by adjudication");
        QVERIFY(slow.heard("go").at(0).startsWith("go wtime 600 "));
    }

    /// A board that waited for the files could not finish a single move while they block.
    void settingTheComputersClockBackChangesNoMoveTime() {
        if (QByteArrayView(FAKETIME_LIBRARY).isEmpty())
            QSKIP("libfaketime is missing");
        const Hall hall;
        const ScriptedEngine thinker({{"go", {"think", "usual"}}});
        writeText("offset", "+0h");
        testing::Shell shell("LD_PRELOAD=" FAKETIME_LIBRARY " FAKETIME_TIMESTAMP_FILE=offset FAKETIME_NO_CACHE=1 "
                             "FAKETIME_DONT_FAKE_MONOTONIC=1 FAKETIME_FORCE_MONOTONIC_FIX=0 exec shoal-match " +
                             duel(thinker, thinker) + "-each tc=60 -games 2 -maxmoves 1 -pgnout file=games.pgn");
        QVERIFY(testing::eventually([&] { return !thinker.heard("go").empty(); }));
        writeText("offset", "-5h");
        thinker.release();
        QCOMPARE(shell.status(), 0);
        QVERIFY(tagsOf("GameStartTime").at(1) < tagsOf("GameStartTime").at(0));
        QVERIFY(tagsOf("GameEndTime").at(0) >= tagsOf("GameStartTime").at(0));
        QCOMPARE(allOf("/1 (\\d\\d?\\.\\d+)s", textOf("games.pgn")).size(), 4);
    }

    void sixtyFourEnginesPlayOnWhileTheFilesBlock() {
        const Hall hall;
        const ScriptedEngine sleeper({{"go", {"sleep 30", "usual"}}});
        Run run(duel(sleeper, sleeper) + "-each tc=60 -rounds 32 -concurrency 32 -maxmoves 4 -record run.ndjson " +
                "-pgnout file=games.pgn");
        int started = 0;
        run.atEachStart = [&] {
            const Instant deadline = after(60s);
            for (++started; started == 32 && sleeper.heard("go").size() < 32 * 8 && Clock::now() < deadline;)
                QThread::msleep(200);
            QVERIFY(Clock::now() < deadline);
        };
        run.atEachEnd = [&] { QThread::msleep(run.games.size() == 1 ? 200 : 0); };
        QCOMPARE(run.play(), "");
        QCOMPARE(sleeper.processes().size(), 64);

        std::vector<Duration> charged;
        for (const PlayedGame& game : run.games)
            std::ranges::transform(game.moves, std::back_inserter(charged), &PlayedMove::spent);
        std::ranges::sort(charged);
        QCOMPARE(charged.size(), 32 * 8);
        QVERIFY(charged.front() >= 30ms);
        QVERIFY2(charged[charged.size() / 2] < 200ms, qPrintable(QString::number(charged[charged.size() / 2].count())));
    }

    void eachBoardGetsProcessorsOfItsOwn() {
        using Shares = std::vector<std::vector<int>>;
        QCOMPARE(host::shareProcessors({}, {0, 2, 1, 3}, 2, 1).value(), (Shares{{0}, {2}}));
        QCOMPARE(host::shareProcessors({3, 2, 1, 0}, {0, 1, 2, 3}, 2, 2).value(), (Shares{{3, 2}, {1, 0}}));
        SHOAL_CONTAINS(testing::errorOf(host::shareProcessors({}, {0, 1}, 3, 1)), "each of 3 games, and has 2");
        SHOAL_CONTAINS(testing::errorOf(host::shareProcessors({9}, {0, 1}, 1, 1)), "processor 9");
    }

    void pinnedEnginesKeepToTheirProcessor() {
        const Hall hall;
        const ScriptedEngine script;
        const int processor = host::usableProcessors().back();
        Run run(duel(script, script) + QString("-each depth=1 -maxmoves 1 -use-affinity %1").arg(processor));
        QStringList allowed;
        run.atEachEnd = [&] {
            allowed = allOf("^Cpus_allowed_list:\\s*(.*)$",
                            textOf(QString("/proc/%1/status").arg(script.processes().last())));
        };
        QCOMPARE(run.play(), "");
        QCOMPARE(allowed, QStringList(QString::number(processor)));
    }
};

SHOAL_SUITE(ClockTest);

} // namespace shoal::tournament

#include "clock_test.moc"
