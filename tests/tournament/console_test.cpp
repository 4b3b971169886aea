#include "tests/cli/shell.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

#include <QRegularExpression>

#include <csignal>

namespace shoal::tournament {
namespace {

using testing::Shell;

/// A never loses, and B always does, by an illegal move.
struct Mismatch {
    ScriptedEngine a;
    ScriptedEngine b{{{"go", {"say info score cp 0", "say bestmove a1a1"}}}};

    QString flags() const { return duel(a, b) + "-each depth=1 -games 2 -openings file=book.epd "; }
};

QString withoutWarnings(const QByteArray& output) {
    return QString(output).remove(QRegularExpression("^Warning; .*\n", QRegularExpression::MultilineOption));
}

} // namespace

class ConsoleTest : public QObject {
    Q_OBJECT

    const Hall m_hall;

private slots:
    void aMatchIsToldInFastchessLines() {
        const Mismatch match;
        Shell shell("shoal-cli match " + match.flags());
        QCOMPARE(withoutWarnings(shell.output()).replace(QRegularExpression("00:00:\\d\\d"), "T"),
                 "Started game 1 of 2 (A vs B)\n"
                 "Finished game 1 (A vs B): 1-0 {Black makes an illegal move}\n"
                 "Started game 2 of 2 (B vs A)\n"
                 "Finished game 2 (B vs A): 0-1 {White makes an illegal move}\n"
                 "--------------------------------------------------\n"
                 "Results of A vs B (1 plies, 1t, 16MB, book.epd):\n"
                 "Elo: n/a +/- n/a, nElo: n/a +/- n/a\n"
                 "LOS: 100.00 %, DrawRatio: 0.00 %, PairsRatio: n/a\n"
                 "Games: 2, Wins: 2, Losses: 0, Draws: 0, Points: 2.0 (100.00 %)\n"
                 "Ptnml(0-2): [0, 0, 0, 0, 1], WL/DD Ratio: n/a\n"
                 "--------------------------------------------------\n"
                 "Finished match\n"
                 "Total Time: T (hours:minutes:seconds)\n\n");
        QCOMPARE(shell.status(), 0);
        SHOAL_CONTAINS(QString(shell.messages()), "-resume shoal_");
        QCOMPARE(QDir().entryList({"shoal_*"}), QStringList());
    }

    void cuteChessLinesFollowEachGame() {
        const Mismatch match;
        SHOAL_CONTAINS(withoutWarnings(Shell("shoal-match -output format=cutechess " + match.flags()).output()),
                       "{White makes an illegal move}\nScore of A vs B: 2 - 0 - 0  [1.000] 2\n"
                       "Elo difference: n/a +/- n/a, LOS: 100.00 %, DrawRatio: 0.00 %\nFinished match\n");
    }

    void anSprtStopsAtItsBound_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("end");
        QTest::newRow("usual") << "elo0=0 elo1=5" << "SPRT ([0.00, 5.00]) completed - H1 was accepted\n";
        QTest::newRow("far off") << "elo0=-1500 elo1=-500"
                                 << "SPRT ([-1500.00, -500.00]) completed - H1 was accepted\n";
        QTest::newRow("cutechess") << "elo0=0 elo1=5 -output format=cutechess"
                                   << "ubound 2.94 - H1 was accepted\nTournament finished\n";
    }

    void anSprtStopsAtItsBound() {
        QFETCH(QString, flags);
        QFETCH(QString, end);
        const Mismatch match;
        Shell shell("shoal-match " + match.flags() + "-rounds 5000 -sprt alpha=0.05 beta=0.05 " + flags);
        const QString output = shell.output();
        SHOAL_CONTAINS(output.right(600), end);
        QVERIFY(!output.contains(QRegularExpression("\\b(nan|inf)\\b|Finished game 9999")));
        QCOMPARE(shell.status(), 0);
    }

    void twinsGetNamesAndRowsOfTheirOwn() {
        const QString output = Shell("shoal-match -each depth=1 option.Hash=2 -engine cmd=ethereal-chess -engine "
                                     "cmd=ethereal-chess -engine cmd=ethereal-chess -rounds 1 -maxmoves 2")
                                   .output();
        SHOAL_CONTAINS(output,
                       "Rank Name                             Elo        +/-       nElo        +/-      Games      "
                       "Score       Draw           Ptnml(0-2)\n"
                       "   1 ethereal-chess                  0.00       0.00        n/a        n/a          4      "
                       "50.0%     100.0%      [0, 0, 2, 0, 0]\n   2 ethereal-chess_2 ");
    }

    void theChecksumIsThatOfTheWholeFile() {
        writeText("games.pgn", "1. e4 *\n\n");
        const QString output = Shell("shoal-match " + quickEngines + "-pgnout file=games.pgn -crc32 pgn=true && " +
                                     "gzip <games.pgn | tail -c 8 | od -An -N4 -tx4")
                                   .output();
        QCOMPARE(allOf("^File games.pgn has CRC32: (.*)$", output).at(3).toUInt(nullptr, 16),
                 output.trimmed().right(8).toUInt(nullptr, 16));
    }

    void offendersAreCountedAndWarningsCanBeJoined() {
        const ScriptedEngine a({{"go", {"say info score cp 0 pv e2e4 e2e4", "say bestmove e2e4"}}});
        const ScriptedEngine b({{"go", {"exit 1"}}});
        const QString output = Shell("shoal-match " + duel(a, b) + "-each depth=1 -recover -testEnv").output();
        SHOAL_CONTAINS(output, "Warning; Illegal PV move - move e2e4 from A :: Info; info score cp 0 pv e2e4 e2e4 :: "
                               "Position; startpos :: Moves; \n");
        SHOAL_CONTAINS(output, "\n\nPlayer: B\n  Timeouts: 0\n  Crashed: 1\n\nFinished match\n");
    }

    void aKnockoutNamesItsWinners() {
        const Mismatch match;
        const QString output =
            Shell("shoal-match " + match.flags() + "-engine name=C cmd=" + match.b.program() + " -tournament knockout")
                .output();
        SHOAL_CONTAINS(output, "Round 2 of 2\nStarted game ");
        SHOAL_CONTAINS(output, "A wins its match, 2 - 0\n");
    }

    void aSignalInterruptsAndSaysHowToGoOn() {
        const ScriptedEngine thinker({{"go", {"hang"}}});
        Shell shell("exec shoal-match " + duel(thinker, thinker) + "-each depth=1 -config outname=kept.json");
        QVERIFY(testing::eventually([&] { return !thinker.heard("go").empty(); }));
        shell.terminate();
        SHOAL_CONTAINS(QString(shell.output()), "Tournament was interrupted. To resume the tournament, run: "
                                                "shoal-match -resume kept.json\nFinished match\n");
        QCOMPARE(shell.status(), 1);
        QVERIFY(QFile::exists("kept.json"));
    }

    void ctrlZWaitsForTheRunningGame() {
        const ScriptedEngine thinker({{"go", {"think", "usual"}}});
        // With job control, bash's wait returns when the job stands still.
        Shell shell(
            "set -m; shoal-match " + duel(thinker, plainEngine()) +
            "-each depth=1 -maxmoves 1 -rounds 2 >&2 &"
            "until [ -e pause ]; do sleep 0.02; done; kill -TSTP %1; wait %1; echo Paused: $? >&2; bg; wait -f $!");
        QVERIFY(testing::eventually([&] { return !thinker.heard("go").empty(); }));
        writeText("pause", "");
        QVERIFY(testing::eventually([&] { return shell.messages().contains("Pausing once"); }));
        thinker.release();
        QCOMPARE(shell.status(), 0);
        const QRegularExpression course(QString("Finished game 1 .*Paused: %1\n.*Started game 2 ").arg(128 + SIGTSTP),
                                        QRegularExpression::DotMatchesEverythingOption);
        QVERIFY2(QString(shell.messages()).contains(course), shell.messages());
    }

    void aSignalIsHeardWhileTheBookIsChecked() {
        // Only the last line is wrong, so a run that reads on after the signal fails for that.
        writeText("long.epd", textOf("book.epd").repeated(10'000) + "8/8/8/8/8/8/8/8 w - -");
        Run run(quickEngines + "-openings file=long.epd -rounds 100000");
        QTimer::singleShot(0, [&run] { run.tournament->stop(); });
        QCOMPARE(run.play(), "");
        QVERIFY(run.conclusion == Conclusion::Interrupted);
    }

    void itIntroducesItselfAndRefusesWhatItDoesNotKnow() {
        QVERIFY(Shell("shoal-match --version").output().startsWith("fastchess-compatible 1.8.2"));
        Shell shell("shoal-match -foo");
        SHOAL_CONTAINS(QString(shell.output()), "-foo");
        QCOMPARE(shell.status(), 1);
    }

    void theUsualLimitOfOpenFilesIsNoLimit() {
        QCOMPARE(Shell("ulimit -Sn 64; shoal-match " + duel(plainEngine(), plainEngine()) +
                       "-each depth=1 -rounds 16 -maxmoves 1 -concurrency 16 -force-concurrency")
                     .status(),
                 0);
    }

    void aLogHasWhatItsLevelAsksFor() {
        const QString log = Shell("shoal-match " + quickEngines +
                                  "-log file=run.log level=info compress=true >/dev/null && zcat run.log.gz")
                                .output();
        SHOAL_CONTAINS(log, "] Game 4 (B vs A): ");
        QVERIFY(!log.contains("--->"));
    }
};

SHOAL_SUITE(ConsoleTest);

} // namespace shoal::tournament

#include "console_test.moc"
