#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/suite.h"
#include "tests/uci/engines.h"

namespace shoal::uci {

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void threadsGoBeforeHashAndAllOptionsBeforeTheGame() {
        const ScriptedEngine script;
        Engine engine(commandOf(script));
        await(engine.identify());
        QVERIFY(engine.set({{"Hash", "4096"}, {"threads", "8"}}).empty());
        engine.newGame();
        await(engine.sync());
        QCOMPARE(script.heard(), (QStringList{"uci", "setoption name Threads value 8", "setoption name Hash value 4096",
                                              "ucinewgame", "isready"}));
    }

    void anOptionIsSentOnlyIfItChangesAndFits() {
        const ScriptedEngine script({{"uci", {"say option name Clear Hash type button", "usual"}}});
        Engine engine(commandOf(script));
        await(engine.identify());
        const std::vector<Error> refused = engine.set(
            {{"Hash", "32"}, {"Hash", "32"}, {"Hash", "0"}, {"Hush", "1"}, {"Clear Hash", ""}, {"Clear Hash", ""}});
        await(engine.sync());
        QCOMPARE(refused.size(), 2U);
        SHOAL_CONTAINS(refused[1].message, "no option Hush");
        QCOMPARE(script.heard("setoption"), (QStringList{"setoption name Hash value 32", "setoption name Clear Hash",
                                                         "setoption name Clear Hash"}));
    }

    void noTextBecomesASecondCommand() {
        const ScriptedEngine script;
        Engine engine(commandOf(script));
        await(engine.identify());
        QVERIFY(engine.set("EvalFile", "a\nquit\r"));
        await(engine.sync());
        QCOMPARE(script.heard(), (QStringList{"uci", "setoption name EvalFile value a quit ", "isready"}));
    }

    void aBareMoveHasNoEvaluationNotEvenTheOneBefore() {
        const ScriptedEngine script({{.on = "go", .actions = {"usual"}, .once = true}, {"go", {"say bestmove e2e4"}}});
        Engine engine(commandOf(script));
        QVERIFY(await(engine.search({.depth = 1})).line);
        const Verdict bare = await(engine.search({.depth = 1}));
        QCOMPARE(bare.bestMove.value(), "e2e4");
        QVERIFY(!bare.line && !bare.effort.nodes);
    }

    void aLineThatIsCutShortKeepsItsRest() {
        for (const auto& [last, kept] : {std::pair{"e2e4", "e2e4 e7e5 g1f3"}, {"e2e4 c7c5", "e2e4 c7c5"}}) {
            const QStringList said{"say info depth 3 score cp 20 pv e2e4 e7e5 g1f3",
                                   QString("say info depth 4 score cp 40 pv ") + last, "say bestmove e2e4"};
            const ScriptedEngine script({{"go", said}});
            Engine engine(commandOf(script));
            QCOMPARE(await(engine.search({.nodes = 100})).line.value().pv, kept);
        }
    }

    void aMateIsNotShownWithTheRestOfALineThatDidNotMate() {
        const ScriptedEngine script({{"go",
                                      {"say info depth 3 score cp 20 pv e2e4 e7e5 g1f3",
                                       "say info depth 4 score mate 5 pv e2e4", "say bestmove e2e4"}}});
        Engine engine(commandOf(script));
        QCOMPARE(await(engine.search({.nodes = 100})).line.value().pv, "e2e4");
    }

    void aPauseOfShoalAndItsEngineIsNoStall() {
        const ScriptedEngine script({{"go", {"think", "usual"}}});
        Engine engine(commandOf(script), {.silence = 2s});
        await(engine.sync());
        auto search = engine.search({.moveTime = 1ms});
        QTest::qSleep(2100);
        QVERIFY(!testing::eventually([&] { return search.isReady(); }, 20ms));
        script.release();
        QVERIFY(await(std::move(search)).bestMove);
    }

    void aStoppedSearchStillGivesItsMove() {
        const ScriptedEngine script({{"go", {"think", "usual"}}});
        Engine engine(commandOf(script), {.stop = 1min});
        auto search = engine.search({.moveTime = 1h});
        QVERIFY(testing::eventually([&] { return !script.heard("go").isEmpty(); }));
        engine.stop();
        engine.stop();
        QVERIFY(await(std::move(search)).bestMove);
        await(engine.sync());
        QCOMPARE(script.heard("stop").size(), 1);
    }

    void readyokHasAPatienceOfItsOwn() {
        const ScriptedEngine script({{"isready", {"sleep 300", "usual"}}});
        Engine engine(commandOf(script), {.handshake = 1ms, .silence = 1ms});
        await(engine.sync());
        QVERIFY(engine.isAlive());
        QVERIFY(Patience().ready > 20s);
    }

    void readsWindowsLineEndsAndRepairsText() {
        Engine engine(Command::fromText(R"(read l; printf 'id name G\351za\r\n\r\nuciok\r\n'; read l)", ""));
        await(engine.identify());
        QCOMPARE(engine.identity().name, "G\uFFFDza");
    }

    void aPathWithSpacesIsNoShellCommand() {
        const QTemporaryDir folder;
        QVERIFY(QFile::link(findInstalled("stockfish").value(), folder.filePath("my engine")));
        Engine engine(Command::fromText("my engine", folder.path()));
        await(engine.identify());
        SHOAL_CONTAINS(engine.identity().name, "Stockfish");
    }
};

SHOAL_SUITE(EngineTest);

} // namespace shoal::uci

#include "engine_test.moc"
