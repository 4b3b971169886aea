#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/uci/fairy.h"
#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

namespace shoal::fishnet {
namespace {

/// The start position of each of the engine's variants.
std::map<QString, QString> builtInVariants() {
    uci::Engine engine({fairyStockfish()});
    std::map<QString, QString> starts;
    QCoro::waitFor(engine.identify());
    for (const std::string& variant : uci::fairy::variantsOf(engine.identity())) {
        engine.set("UCI_Variant", variant);
        engine.send("position startpos");
        engine.send("d");
        const auto lines = QCoro::waitFor(engine.sync()).value();
        starts[QString::fromStdString(variant)] = QString::fromStdString(uci::fairy::fensIn(lines).at(0));
    }
    return starts;
}

int mostThreadsAtOnce(const ScriptedEngine& script) {
    QMap<qint64, int> threads;
    int searching = 0;
    int most = 0;
    for (const ScriptedEngine::Line& line : script.transcript()) {
        if (line.text.startsWith("setoption name Threads"))
            threads[line.process] = line.text.section(' ', -1).toInt();
        if (line.text.startsWith("go"))
            most = std::max(most, searching += threads[line.process]);
        if (line.text.startsWith("bestmove"))
            searching -= threads[line.process];
    }
    return most;
}

ScriptedEngine::Rule aliceOnly() {
    return {"uci",
            {"say id name Alice", "say option name UCI_Variant type combo default alice var alice", "say uciok"}};
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void anAnalysisHasARowForEachPositionFromTheMoversSide() {
        Rig rig(fairyStockfish(), 2);
        QVERIFY(rig.settles(analysisJob("a", "f2f3 e7e5 g2g4 d8h4", 5000)));
        const QJsonArray rows = rig.server.analysis("a");
        QCOMPARE(rows.size(), 5);
        for (const char* field : {"score", "depth", "seldepth", "pv", "nodes", "time"})
            QVERIFY2(rows[0].toObject().contains(field), field);
        QCOMPARE(rows[3]["score"]["mate"].toInt(), 1);
        QCOMPARE(rows[3]["pv"].toString(), "d8h4");
        QCOMPARE(rows[4].toObject(), (QJsonObject{{"depth", 0}, {"score", QJsonObject{{"mate", 0}}}}));

        QVERIFY(eventually([&] { return !rig.told<events::JobEnded>().empty(); }));
        QCOMPARE(rig.told<events::JobStarted>().at(0).positions, 5);
        const auto searched = rig.told<events::JobSearched>();
        const auto beforeMate = std::ranges::find(searched, 3, &events::JobSearched::ply);
        QVERIFY(beforeMate != searched.end() && beforeMate->eval == events::toEval(chess::MateIn{-1}));
    }

    void everyLineOfARealEngineIsLegalFromItsOwnPosition() {
        Rig rig(fairyStockfish(), 2);
        const QString game =
            "e2e4 e7e5 f2f4 e5f4 f1c4 d8h4 e1f1 b7b5 c4b5 g8f6 g1f3 h4h6 d2d3 f6h5 f3h4 h6g5 h4f5 c7c6";
        QVERIFY(rig.settles(analysisJob("a", game, 10'000)));
        const QStringList moves = game.split(' ');
        for (qsizetype ply = 0; ply <= moves.size(); ++ply) {
            chess::Position position = chess::startPosition();
            for (const QString& text :
                 moves.first(ply) + rig.server.analysis("a").at(ply)["pv"].toString().split(' ')) {
                const auto move = chess::parseUci(position, text.toStdString());
                QVERIFY2(move, qPrintable(QString("%1 in the line of ply %2").arg(text).arg(ply)));
                position.play(*move);
            }
        }
    }

    void anOldEngineAnalysesWithoutContempt() {
        const QString option = "say option name Analysis Contempt type combo default Both var Both var Off";
        const ScriptedEngine script({{"uci", {option, "usual"}}});
        Rig rig(script.program());
        QVERIFY(rig.settles(analysisJob("a", "")));
        QCOMPARE(script.heard("setoption name Analysis"), QStringList("setoption name Analysis Contempt value Off"));
    }

    void everyLevelPlaysALegalMove() {
        Rig rig;
        const std::string fen = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
        for (int level = 0; level <= Job::maxLevel; ++level) {
            const QString id = QString::number(level);
            QVERIFY(rig.settles(with(moveJob(id, "", level), {{"position", fen.c_str()}})));
            QVERIFY(chess::parseUci(chess::parseFen(fen).value(), rig.server.bestMove(id).toStdString()));
            QCOMPARE(rig.server.requests("move", id).at(0).body["move"]["fen"].toString(), fen.c_str());
        }
        QCOMPARE(rig.server.bestMove("8"), "a1a8");
    }

    void everyBuiltInVariantIsPlayedAndItsMoveUnderstood() {
        Rig rig;
        rig.settings.engines.hashMegabytes = 1;
        const auto variants = builtInVariants();
        QVERIFY(variants.size() > 50);
        for (const auto& [variant, fen] : variants) {
            const QJsonObject game{{"variant", variant}, {"position", fen}};
            QVERIFY(rig.settles(with(moveJob(variant), game)));
            QVERIFY(rig.settles(with(analysisJob(variant + "-a", rig.server.bestMove(variant), 2000), game)));
            QCOMPARE(rig.abortMessage(variant) + rig.abortMessage(variant + "-a"), "");
        }
    }

    void castlingIsSpelledAsEachJobSays() {
        Rig rig;
        const QJsonObject game{{"position", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"}};
        QVERIFY(rig.settles(with(with(moveJob("frc", "e1h1"), game), {{"chess960", true}})));
        QVERIFY(rig.settles(with(moveJob("chess", "e1g1"), game)));
        QVERIFY(rig.server.requests("abort").isEmpty());
    }

    void aFalseCastlingRightNeverReachesTheEngine() {
        Rig rig;
        QVERIFY(rig.settles(with(moveJob("m"), {{"position", "r3k3/8/8/8/8/8/4K3/R7 w KQkq - 0 1"}})));
        QCOMPARE(rig.abortMessage("m"), "");
        QCOMPARE(rig.server.requests("move").at(0).body["move"]["fen"].toString(), "r3k3/8/8/8/8/8/4K3/R7 w q - 0 1");
    }

    void aServerThatKnowsOnlyTheProtocolDocument() {
        const ScriptedEngine script;
        Rig rig(script.program(), 1, FishnetServer::Dialect::Document);
        rig.server.queue(with(analysisJob("a", "e2e4 e7e5"), {{"skipPositions", QJsonArray{1, 7}}}));
        rig.server.queue(with(analysisJob("none", ""), {{"skipPositions", QJsonArray{0}}}));
        rig.server.queue(moveJob("m"));
        QVERIFY(rig.settles("m") && rig.settles("a") && rig.settles("none"));
        QCOMPARE(rig.server.bestMove("m"), "a2a3");
        QCOMPARE(rig.scores("a"), (QList{0, -1, 2}));
        QCOMPARE(rig.server.analysis("a")[1].toObject(), (QJsonObject{{"skipped", true}}));
        QCOMPARE(rig.server.analysis("none").size(), 1);
    }

    void theEngineGetsEveryMoveAndItsOwnReachesTheServerUnchanged() {
        const QString moves = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1";
        for (const QString move : {"e2e4,e4d5", "a10a9", "b7b8+"}) {
            const ScriptedEngine script({{"go", {"say bestmove " + move}}});
            Rig rig(script.program());
            QVERIFY(rig.settles(moveJob("m", moves)));
            QCOMPARE(rig.server.bestMove("m"), move);
            QCOMPARE(script.heard("position").last(),
                     "position fen " + moveJob("m").value("position").toString() + " moves " + moves);
        }
    }

    void aBadJobIsHandedBackAndTheNextIsDone_data() {
        QTest::addColumn<QJsonObject>("job");
        QTest::addColumn<QString>("cause");
        QTest::newRow("illegal move") << analysisJob("bad", "e2e4 e7e5 e1e3") << "move 3 of the list, e1e3";
        QTest::newRow("second command") << analysisJob("bad", "e2e4\nquit") << "one line";
        QTest::newRow("game over") << moveJob("bad", "f2f3 e7e5 g2g4 d8h4") << "game is over";
        QTest::newRow("wrong board") << with(moveJob("bad"), {{"variant", "xiangqi"}}) << "not one of xiangqi";
    }

    void aBadJobIsHandedBackAndTheNextIsDone() {
        QFETCH(QJsonObject, job);
        QFETCH(QString, cause);
        Rig rig;
        QVERIFY(rig.settles(job) && rig.settles(moveJob("next")));
        QCOMPARE(rig.abortReason("bad"), "invalid_job");
        SHOAL_CONTAINS(rig.abortMessage("bad"), cause);
        QVERIFY(!rig.server.bestMove("next").isEmpty());
    }

    void noMoreEnginesSearchThanThereAreCores_data() {
        QTest::addColumn<int>("cores");
        QTest::newRow("three") << 3;
        QTest::newRow("seven") << 7;
    }

    void noMoreEnginesSearchThanThereAreCores() {
        QFETCH(int, cores);
        const ScriptedEngine script({{"go movetime 12000", {"think", "usual"}}});
        Rig rig(script.program(), cores);
        const QString game = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8";
        QVERIFY(rig.settles(moveJob("first")));
        rig.server.queue(analysisJob("a", game));
        rig.server.queue(with(analysisJob("b", game), {{"variant", "crazyhouse"}}));
        QVERIFY(eventually([&] { return mostThreadsAtOnce(script) >= cores; }));
        for (const QString variant : {"crazyhouse", "chess"})
            QVERIFY(rig.settles(with(moveJob(variant), {{"variant", variant}})));
        script.release();
        QVERIFY(rig.settles("a") && rig.settles("b"));

        QCOMPARE(mostThreadsAtOnce(script), cores);
        QCOMPARE(script.heard("setoption name Threads"), QStringList(cores, "setoption name Threads value 1"));
        QCOMPARE(rig.scores("b"), (QList{0, 1, 2, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(rig.told<events::WorkerStatus>().at(0).cores, cores);
    }

    void aStrongBotBorrowsIdleCoresAndGetsLessTime_data() {
        QTest::addColumn<int>("cores");
        QTest::addColumn<QString>("search");
        QTest::newRow("two") << 2 << "go movetime 556 depth 22";
        QTest::newRow("three") << 3 << "go movetime 412 depth 22";
        QTest::newRow("four") << 4 << "go movetime 412 depth 22";
    }

    void aStrongBotBorrowsIdleCoresAndGetsLessTime() {
        QFETCH(int, cores);
        QFETCH(QString, search);
        const ScriptedEngine script({{"go movetime 12000", {"think", "usual"}}});
        Rig rig(script.program(), cores);
        auto searchFor = [&, number = 0](int level) mutable {
            const bool settled = rig.settles(moveJob(QString::number(++number), "", level));
            return settled ? script.heard("go movetime").filter("depth").last() : QString();
        };
        QCOMPARE(searchFor(8), "go movetime 1000 depth 22");
        QVERIFY(eventually([&] { return searchFor(8) == search; }));
        QCOMPARE(searchFor(6), "go movetime 400 depth 8");

        rig.server.queue(with(analysisJob("a", "g1f3 g8f6 f3g1 f6g8"), {{"variant", "crazyhouse"}}));
        QVERIFY(eventually([&] { return script.heard("go movetime 12000").size() == cores; }));
        QCOMPARE(searchFor(8), "go movetime 1000 depth 22");
        script.release();
        QVERIFY(rig.settles("a"));
        QCOMPARE(searchFor(8), search);
        QCOMPARE(mostThreadsAtOnce(script), cores);
        QCOMPARE(script.processes().size(), cores + 1);
    }

    void aliceChessGoesToItsOwnEngineWhichTakesTheOthersPlace() {
        const ScriptedEngine fairy;
        const ScriptedEngine alice({aliceOnly(), {"go", {"say bestmove h2h4"}}});
        Rig rig(fairy.program());
        rig.settings.engines.alice = analysis::EngineSpec{.command = {alice.program()}};
        QVERIFY(rig.settles(moveJob("chess")) && rig.settles(with(moveJob("alice"), {{"variant", "alice"}})));
        QCOMPARE(rig.server.bestMove("chess"), "a2a3");
        QCOMPARE(rig.server.bestMove("alice"), "h2h4");
        QCOMPARE(std::ranges::count_if(fairy.processes() + alice.processes(), testing::isRunning), 1);
        for (const FishnetServer::Request& request : rig.server.requests())
            QCOMPARE(request.body["fishnet"]["capabilities"]["variants"].toArray(), QJsonArray{"alice"});
    }

    void aliceChessIsNotClaimedForAnEngineThatCannotPlayIt() {
        const ScriptedEngine withoutTheVariant;
        const ScriptedEngine crashing({aliceOnly(), {"go", {"exit 1"}}});
        for (const ScriptedEngine* alice : {&withoutTheVariant, &crashing}) {
            Rig rig;
            rig.settings.engines.alice = analysis::EngineSpec{.command = {alice->program()}};
            QVERIFY(rig.settles(moveJob("m")) && !rig.server.bestMove("m").isEmpty());
            QCOMPARE(rig.server.requests()[0].body["fishnet"]["capabilities"]["variants"], QJsonValue(QJsonArray()));
        }
    }
};

SHOAL_SUITE(ProtocolTest);

} // namespace shoal::fishnet

#include "protocol_test.moc"
