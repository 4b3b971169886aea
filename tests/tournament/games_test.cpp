#include "tests/support/compare.h"
#include "tests/support/states.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

#include <QTimer>

namespace shoal::tournament {
namespace {

/// The warnings about White's first move, if it is searched with these lines.
QStringList warningsAbout(const QStringList& lines, const QString& flags = {}) {
    QStringList actions;
    for (const QString& line : lines)
        actions << "say " + line;
    const ScriptedEngine white({{"go", actions}});
    Run run(duel(white, plainEngine()) + "-each depth=1 -maxmoves 1 " + flags);
    const std::string failure = run.play();
    return failure.empty() ? run.warnings : QStringList(QString::fromStdString(failure));
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

    const Hall m_hall;

private slots:
    void optionsComeBeforeEachNewGameWithThreadsFirst() {
        const ScriptedEngine script;
        gameOf(duel(script, plainEngine()) + "-each depth=1 option.Hash=4096 option.Threads=8 -games 2 -maxmoves 1");
        const QStringList setUp{"setoption name Threads value 8", "setoption name Hash value 4096", "ucinewgame",
                                "isready"};
        QCOMPARE(script.heard(), QStringList("uci") + setUp + QStringList({"position startpos", "go depth 1"}) + setUp +
                                     QStringList({"position startpos moves a2a3", "go depth 1", "stop", "quit"}));
    }

    void anEngineGetsTheBooksPositionAndEveryMove() {
        writeText("own.pgn", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 7 31\"]\n\n31... Kd8 32. e4 *\n");
        const ScriptedEngine black;
        gameOf(duel(plainEngine(), black) + "-each nodes=5000000000 -openings file=own.pgn -maxmoves 1");
        QCOMPARE(black.heard("position").at(0), "position fen 4k3/8/8/8/8/8/4P3/4K3 b - - 7 31 moves e8d8 e2e4");
        QCOMPARE(black.heard("go").at(0), "go nodes 5000000000");
    }

    void restartGivesEachGameANewProcess() {
        const ScriptedEngine script;
        gameOf(duel(script, plainEngine()) + "-each depth=1 restart=on -rounds 3 -maxmoves 1");
        QCOMPARE(script.processes().size(), 3);
    }

    void aBoardKeepsOnlyItsLatestEngines() {
        const ScriptedEngine script;
        Run run(QString("-engine cmd=%1 ").arg(script.program()).repeated(6) +
                "-each depth=1 -rounds 1 -games 1 -maxmoves 1");
        QCOMPARE(run.play(), "");
        QCOMPARE(run.games.size(), 15);
        QVERIFY(script.processes().size() > 6 && script.processes().size() < 30);
        QCOMPARE(script.heard("quit").size(), script.processes().size());
    }

    void onlyTheExactMainLineCounts_data() {
        QTest::addColumn<QString>("last");
        QTest::newRow("side line") << "say info multipv 2 score cp -700 pv d2d4";
        QTest::newRow("bound") << "say info score mate 9 lowerbound pv e2e4";
    }

    void onlyTheExactMainLineCounts() {
        QFETCH(QString, last);
        const ScriptedEngine white(
            {{"go", {"say info depth 7 multipv 1 score cp 30 pv e2e4", last, "say bestmove e2e4"}}});
        const PlayedGame game = gameOf(duel(white, plainEngine()) + "-each depth=1 -maxmoves 1 -resign score=500 " +
                                       "-pgnout file=games.pgn append=false -record main.ndjson");
        QCOMPARE(game.reasonText(), "Draw by adjudication");
        SHOAL_CONTAINS(textOf("games.pgn"), "1. e4 {+0.30/7 ");
        QVERIFY(bodiesOf<events::BestMove>("main.ndjson").end()[-2].info.eval == events::Eval(events::Pawns{0.3}));
    }

    void aBareMoveIsPlayedAndHasNoScore() {
        const ScriptedEngine white(
            {{"go",
              {"say info  depth 3  score cp 50 nodes 5000000000 nps 3000000000 pv", "say bestmove e2e4"},
              "startpos"},
             {"go", {"say bestmove d2d4"}}});
        gameOf(duel(white, plainEngine()) +
               "-each depth=1 -maxmoves 2 -pgnout file=games.pgn append=false nodes=true " +
               "nps=true -record bare.ndjson");
        SHOAL_CONTAINS(textOf("games.pgn"), "n=5000000000, nps=3000000000}");
        SHOAL_CONTAINS(textOf("games.pgn"), "2. d4 {/0 ");
        QVERIFY(bodiesOf<events::BestMove>("bare.ndjson").at(2).info.eval == events::Eval());
    }

    void aFlagFallIsADrawIfTheOpponentCouldNotMate_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("reason");
        QTest::newRow("bare king") << "4k3/8/8/8/8/8/3Q4/4K3 w - - 0 1" << "Draw by timeout";
        QTest::newRow("knight") << "4k3/7n/8/8/8/8/P7/4K3 w - - 0 1" << "White loses on time (";
    }

    void aFlagFallIsADrawIfTheOpponentCouldNotMate() {
        QFETCH(QString, fen);
        QFETCH(QString, reason);
        writeText("own.epd", fen);
        const ScriptedEngine white({{"go", {"think", "usual"}}});
        SHOAL_CONTAINS(gameOf(duel(white, plainEngine()) + "-each st=0.01 -openings file=own.epd").reasonText(),
                       reason);
    }

    void aPonderHitGoesOnAndAMissStartsAfresh() {
        const ScriptedEngine white(
            {{"go ponder", {"say info depth 9 score cp 77 pv g1f3"}},
             {"ponderhit", {"say bestmove g1f3 ponder h7h5"}},
             {"stop", {"say bestmove h2h4"}, "h7h5"},
             {"go", {"say info score cp 1 pv e2e4", "say bestmove e2e4 ponder a7a5"}, "startpos"}});
        const PlayedGame game =
            gameOf(QString("-engine cmd=%1 ponder -engine cmd=%2 name=B -each tc=60 -rounds 1 -games 1 -maxmoves 3")
                       .arg(white.program(), plainEngine().program()));
        QCOMPARE(joined(game.uciMoves(), " "), "e2e4 a7a5 g1f3 a5a4 a2a3 b7b5");
        QVERIFY(game.moves.at(2).line.score == chess::Score(chess::Centipawns{77}));
        QCOMPARE(white.heard("ponderhit").size(), 1);
        QCOMPARE(white.heard("go ponder wtime").size(), 2);
    }

    void realEnginesPonder() {
        Run run("-engine cmd=stockfish name=A -engine cmd=stockfish name=B -each ponder tc=0.3+0.01 timemargin=20000 "
                "-rounds 1 -maxmoves 15 -log file=ponder.log engine=true");
        QCOMPARE(run.play(), "");
        QCOMPARE(run.warnings.filter("Illegal"), QStringList());
        QCOMPARE(run.games.at(1).reasonText(), "Draw by adjudication");
        SHOAL_CONTAINS(textOf("ponder.log"), "A <--- ponderhit");
    }

    void realEnginesPlayChess960() {
        writeText("own.epd", "4k3/8/8/8/8/8/8/6KR w K - 0 1\n");
        const ScriptedEngine white({{"go", {"say bestmove g1h1"}}});
        const PlayedGame game =
            gameOf(QString("-engine cmd=%1 -engine cmd=stockfish -each depth=3 ").arg(white.program()) +
                   "-variant fischerandom -openings file=own.epd -rounds 1 -games 1 -maxmoves 1");
        QCOMPARE(game.moves.at(0).san, "O-O");
        QCOMPARE(game.moves.size(), 2);
        QVERIFY(white.heard().contains("setoption name UCI_Chess960 value true"));
        QCOMPARE(white.heard("position").at(0), "position fen 4k3/8/8/8/8/8/8/6KR w H - 0 1");
    }

    void realEnginesPlayVariants_data() {
        QTest::addColumn<QString>("variant");
        for (const char* variant : {"crazyhouse", "xiangqi", "shogi", "antichess", "3check"})
            QTest::newRow(variant) << variant;
    }

    void realEnginesPlayVariants() {
        QFETCH(QString, variant);
        Run run(
            "-engine cmd=fairy-stockfish name=A depth=4 -engine cmd=fairy-stockfish name=B depth=1 -rounds 1 -games 1 "
            "-maxmoves 200 -pgnout file=games.pgn append=false -record " +
            variant + ".ndjson -variant " + variant);
        QCOMPARE(run.play(), "");
        QCOMPARE(run.warnings, QStringList());
        QVERIFY2(!run.game().offence && run.game().moves.size() > 6, run.game().reasonText().c_str());
        QCOMPARE(tagsOf("Variant"), QStringList(variant));
        const state::State state = stateOf({variant + ".ndjson"});
        const state::Game& told = testing::gameAt(state, 0);
        QCOMPARE(testing::movesOf(told), run.game().uciMoves());
        QCOMPARE(told.fen, run.game().finalFen);
    }

    void realEnginesPlayByRulesOfOnesOwn() {
        QDir().mkdir("my rules");
        writeText("my rules/own.ini", "[onecheck:chess]\ncheckCounting = true\n"
                                      "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 1+1 0 1\n");
        const PlayedGame game =
            gameOf("-engine cmd=fairy-stockfish name=A depth=6 -engine cmd=fairy-stockfish name=B depth=1 "
                   "-rounds 1 -games 1 -variant onecheck -variants \"my rules/own.ini\"");
        SHOAL_CONTAINS(game.reasonText(), " wins by ");
        QVERIFY(!game.offence);
        QVERIFY(game.result().detail && game.result().reason == events::Reason::Checkmate);
    }

    void linesThatCannotBeRightAreNamed() {
        const auto one = [](const char* text) { return QStringList(text); };
        QCOMPARE(warningsAbout({"info score cp 1 pv e2e4 e7e5", "bestmove e2e4"}), QStringList());
        QCOMPARE(warningsAbout({"info score cp 1 pv e2e4 e2e4", "bestmove e2e4"}),
                 one("Illegal PV move - move e2e4 from A"));
        QCOMPARE(warningsAbout({"info score cp 1 pv f2f3 e7e5 g2g4 d8h4 a2a3", "bestmove f2f3"}),
                 one("PV continues after checkmate - move a2a3 from A"));
        QCOMPARE(warningsAbout({"info score cp 1 pv d2d4", "bestmove e2e4"}),
                 one("Bestmove does not match beginning of last PV - move e2e4 from A"));
        QCOMPARE(warningsAbout({"info score cp 1 pv d2d4", "info score cp 9 lowerbound pv c2c4", "bestmove e2e4"}),
                 QStringList());
        QCOMPARE(warningsAbout({"bestmove e2e4"}), one("No info line available to extract score from engine A"));
        QCOMPARE(warningsAbout({"info score cp high", "bestmove e2e4"}), one("Could not extract score from engine A"));
    }

    void matingLinesAreCheckedOnRequest() {
        const auto of = [](const QString& claim, const QString& flags = "-check-mate-pvs") {
            return warningsAbout({"info score mate " + claim, "bestmove f2f3"}, flags).join('\n');
        };
        QCOMPARE(of("-2 pv f2f3 e7e5 g2g4 d8h4"), "");
        QCOMPARE(of("-2 pv f2f3 e7e5"), "Incomplete mating PV - from A");
        QCOMPARE(of("-2 pv f2f3 e7e5", ""), "");
        QCOMPARE(of("1 pv f2f3 e7e5"), "Too long mating PV - from A");
        QCOMPARE(of("-1 pv f2f3 e7e5"), "Mating PV does not end with checkmate - from A");
    }

    void bothSidesCannotBeMating() {
        const ScriptedEngine boaster({{"go", {"say info score mate 5", "say bestmove e2e4"}, "startpos"},
                                      {"go", {"say info score mate 7", "say bestmove e7e5"}}});
        Run run(duel(boaster, boaster) + "-each depth=1 -maxmoves 1");
        QCOMPARE(run.play(), "");
        QCOMPARE(run.warnings, QStringList("Sign mismatch in mate scores 5 and 7 from A (White) and B (Black)"));
    }

    void strictStopsAtAWarning() {
        const ScriptedEngine mute({{"go", {"say bestmove e2e4"}}});
        SHOAL_CONTAINS(Run(duel(mute, plainEngine()) + "-each depth=1 -strict").play(), "-strict");
    }

    void aRunCanBePausedAndEndedBetweenGames() {
        Run run(quickEngines + "-rounds 4 -concurrency 2");
        int started = 0;
        run.atEachStart = [&] {
            if (++started == 2)
                run.tournament->limitBoards(0);
        };
        run.atEachEnd = [&] {
            if (run.games.size() == 2)
                QTimer::singleShot(20ms, [&] { run.tournament->limitBoards(started == 2 ? 1 : 9); });
            if (run.games.size() == 3)
                run.tournament->stop();
        };
        QCOMPARE(run.play(), "");
        QCOMPARE(std::pair(started, run.games.size()), std::pair(3, std::size_t{3}));
        QVERIFY(run.conclusion == Conclusion::Interrupted);
    }
};

SHOAL_SUITE(GamesTest);

} // namespace shoal::tournament

#include "games_test.moc"
