#include "core/chess/diagram.h"
#include "core/state/report.h"
#include "tests/hub/rig.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

namespace shoal::tournament {
namespace {

using testing::RunningHub;

QString feedTo(const RunningHub& hub) {
    return " -feed " + testing::loopbackUrl(hub.port).toString() + ' ';
}

/// Lc0's lines for a king in a corner.
QStringList networkLines(const QStringList& moves) {
    QStringList actions;
    for (const QString& move : moves) {
        actions << QString("say info string %1  (42 ) N: %2 (+ 0) (P: 33.30%) (WL: 0.1) (Q: -0.25000) (V:  -.----) ")
                       .arg(move)
                       .arg(actions.size());
    }
    return actions << "say info string node  (  3) N: 4 (+ 0) (P: 100.0%) (Q: 0.2)" << "usual";
}

} // namespace

class FeedTest : public QObject {
    Q_OBJECT

private slots:
    void aLiveMatchEqualsItsReplayedRecording() {
        const Hall hall;
        writeText("own.pgn", "1. e4 e5 *\n\n1. d4 d5 2. c4 *\n");
        RunningHub live;
        Run run("-engine cmd=ethereal-chess name=A -engine cmd=stockfish name=B -each tc=60 depth=3 -concurrency 2 "
                "-openings file=own.pgn -maxmoves 40 -record run.ndjson" +
                feedTo(live) + "-pgnout file=games.pgn");
        QCOMPARE(run.play(), "");
        const state::State& watched = live.timeline.head();
        const state::State replayed = stateOf({"run.ndjson"});
        QCOMPARE(csvReport(watched), csvReport(replayed));
        QCOMPARE(testing::pointsIn(replayed), testing::pointsIn(stateOf({"games.pgn"})));
        QCOMPARE(gamesOf(replayed).size(), 4);

        for (const state::Game& game : replayed.games()) {
            const state::Game& seen = *gamesOf(watched).at(indexOf(game.id));
            QVERIFY(seen.fen == game.fen && seen.result == game.result && briefEvalsOf(seen) == briefEvalsOf(game));
            if (seen.play)
                QVERIFY(seen.play->plies == game.play->plies && seen.play->clocks == game.play->clocks);

            const auto played =
                std::ranges::find(run.games, game.number, [](const auto& each) { return each.fixture.number; });
            QCOMPARE(game.fen, played->finalFen);
            QCOMPARE(game.play->plies.size(), played->moves.size());
            for (int ply = game.play->bookPlies; ply < game.play->plies.size(); ++ply) {
                const state::Figures figures = game.play->plies[ply].figures();
                const PlayedMove& move = played->moves[ply];
                QVERIFY(figures.eval == evalOf(move.line.score, chess::turnAt(ply)));
                QCOMPARE(std::pair(figures.spent, figures.timeLeft), std::pair(move.spent, move.timeLeft));
            }
        }
    }

    void aGameIsToldAsEngineBattleReadsIt() {
        const Hall hall;
        writeText("own.pgn", "1. e4 *");
        const ScriptedEngine black(
            {{"go",
              {"say info depth 4 score cp 25 wdl 300 600 100 nodes 9 pv c7c5 g1f3", "say bestmove c7c5 ponder g1f3"}}});
        gameOf(duel(plainEngine(), black) + "-each tc=60+1 option.UCI_AnalyseMode=true option.EvalFile=/nets/big.nnue "
                                            "-openings file=own.pgn -maxmoves 1 -record run.ndjson");
        QCOMPARE(
            allOf("^\\{\"type\":\"(?!Shoal)(\\w+)", textOf("run.ndjson")).join(' ').remove(" PairingList"),
            "StartOfTournament EngineStarted EngineStarted TotalNumberOfPairs RoundNr StartOfGame GameStarted BestMove "
            "BestMove EndOfGame GameFinished EndOfTournament");
        const auto start = bodiesOf<events::StartOfGame>("run.ndjson").at(0);
        QCOMPARE(start.startFen, start.book.at(0).fen);
        QVERIFY(!start.whiteToMove && start.blackTime == 61s);
        QCOMPARE(start.white.options, (events::EngineOptions{{"UCI_AnalyseMode", "True"}, {"EvalFile", "big.nnue"}}));
        const auto moves = bodiesOf<events::BestMove>("run.ndjson");
        const auto& [info, status] = moves.at(0);
        QVERIFY(info.eval == events::Eval(events::Pawns{-0.25}));
        QVERIFY(status.wdl == (events::Wdl{300, 600, 100}));
        QCOMPARE(info.pvSan + " | " + info.ponderSan + " | " + moves.at(1).info.history,
                 "1... c5 2. Nf3 | Nf3 | 1... c5 2. a3");
    }

    void thinkingIsShownAtAPaceAndSoIsPondering() {
        const Hall hall;
        const ScriptedEngine white({{"go ponder", {"say info depth 5 score cp 10"}},
                                    {"stop", {"say bestmove a2a3"}},
                                    {"go", {"say info score cp 1", "say bestmove e2e4 ponder e7e5"}}});
        QStringList chatter{"say info string warm", "say info string warm", "say no protocol"};
        for (int depth = 1; depth <= 130; ++depth)
            chatter << QString("say info depth %1 score cp 5 pv c7c5").arg(depth)
                    << "say info multipv 2 score cp 1 pv a7a6" << "sleep 10";
        const ScriptedEngine black({{"go", chatter << "say bestmove c7c5"}});
        const PlayedGame game = gameOf(duel(white, black) + "-each ponder tc=600 -maxmoves 1 -record run.ndjson");

        const auto statuses = bodiesOf<events::Status>("run.ndjson");
        const auto mainLines = std::ranges::count(statuses, 1, &events::Status::multiPv);
        QVERIFY(mainLines >= 1 && mainLines <= game.took / 500ms);
        QCOMPARE(statuses.at(0).pvSan + " | " + statuses.at(1).pvSan, "1... c5 | 1... a6");
        QCOMPARE(bodiesOf<events::PonderStatus>("run.ndjson").at(0).depth, 5);
        QVERIFY(bodiesOf<events::EngineInfo>("run.ndjson") == (std::vector<events::EngineInfo>{{"B", "warm"}}));
        QCOMPARE(bodiesOf<events::EngineMessage>("run.ndjson").at(0).text, "no protocol");
    }

    void networkFiguresCoverEveryLegalMoveOrNone_data() {
        QTest::addColumn<QStringList>("moves");
        QTest::addColumn<QString>("shown");
        QTest::newRow("all") << QStringList{"a1a2", "a1b1", "a1b2"} << "Kb2 Kb1 Ka2";
        QTest::newRow("twice") << QStringList{"a1b2", "a1a2", "a1b1", "a1a2", "a1b2", "a1b1"} << "Kb1 Kb2 Ka2";
        QTest::newRow("some") << QStringList{"a1a2", "a1b1"} << "";
        QTest::newRow("a wrong one") << QStringList{"a1a2", "a1b1", "a1c3"} << "";
    }

    void networkFiguresCoverEveryLegalMoveOrNone() {
        QFETCH(QStringList, moves);
        const Hall hall;
        writeText("own.epd", "7k/7p/8/8/8/8/8/K7 w - - 0 1");
        const ScriptedEngine leela({{"go", networkLines(moves)}});
        gameOf(duel(leela, plainEngine()) + "-each nodes=4 -openings file=own.epd -maxmoves 1 -record run.ndjson");
        QStringList shown;
        for (const events::NetworkSample& sample : bodiesOf<events::NetworkSample>("run.ndjson")) {
            for (const events::NetworkMove& move : sample.moves) {
                shown << QString::fromStdString(move.san);
                QCOMPARE(std::pair(move.policy, move.q), std::pair(33.3, -0.25));
            }
        }
        QTEST(shown.join(' '), "shown");
    }

    void shardsAddUpToOneRun() {
        const Hall hall;
        const QString flags = quickEngines + "-engine cmd=ethereal-chess name=C depth=3 -openings file=book.epd ";
        QCOMPARE(Run(flags + "-record whole.ndjson").play(), "");
        RunningHub hub;
        for (const QString shard : {"1", "2", "2"})
            QCOMPARE(Run(flags + feedTo(hub) + QString("-shard %1/2 -record %1.ndjson").arg(shard)).play(), "");
        const std::string standings = csvReport(stateOf({"whole.ndjson"}));
        QCOMPARE(csvReport(stateOf({"1.ndjson", "2.ndjson"})), standings);
        QCOMPARE(csvReport(hub.timeline.head()), standings);
    }

    void theHubsTotalStopsEveryShard() {
        const Hall hall;
        RunningHub hub;
        const ScriptedEngine winner;
        const ScriptedEngine loser({{"go", {"say bestmove a1a1"}}});
        const QString flags = duel(winner, loser) + feedTo(hub) + "-each depth=1 -games 2 -rounds 100000 -wait 1 " +
                              "-sprt elo0=0 elo1=50 alpha=0.05 beta=0.05 -shard ";
        Run first(flags + "1/2");
        QCOMPARE(first.play(), "");
        QVERIFY(first.conclusion == Conclusion::Decided);
        Run idle(flags + "2/2");
        QCOMPARE(idle.play(), "");
        QVERIFY(idle.conclusion == Conclusion::Decided && idle.games.empty());
    }

    void shardsThatNoHubCanStopAreTold() {
        const Hall hall;
        const RunningHub guarded({.token = Secret("another")});
        const QString flags = quickEngines + "-sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 -shard 1/2";
        Run refused(flags + feedTo(guarded));
        SHOAL_CONTAINS(refused.play(), "EB_LIVEFEED_TOKEN");
        QVERIFY(refused.games.empty());
        Run alone(flags);
        QCOMPARE(alone.play(), "");
        SHOAL_CONTAINS(alone.warnings.value(0), "Without -feed");
    }

    void aResumedRunTellsTheHubWhatItMissed() {
        const Hall hall;
        QCOMPARE(Run(quickEngines + "-record run.ndjson").play(), "");
        RunningHub hub;
        QCOMPARE(Run("-resume run.ndjson -rounds 3" + feedTo(hub)).play(), "");
        QCOMPARE(standingsOf(hub.timeline.head()).games, 6);
        QCOMPARE(csvReport(hub.timeline.head()), csvReport(stateOf({"run.ndjson"})));
    }

    void theCommandLineNeverLeavesTheMachine() {
        const Hall hall;
        QByteArray received;
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        connect(&listener, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = listener.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [&received, socket] {
                if (received.append(socket->readAll()).endsWith("}\n"))
                    socket->write("HTTP/1.1 200 OK\r\nContent-Length: 14\r\n\r\n{\"ingested\":1}");
            });
        });
        const ScriptedEngine script;
        gameOf(duel(script, script) + "-each depth=1 -maxmoves 1 -record run.ndjson -feed " +
               testing::loopbackUrl(listener.serverPort()).toString());
        QVERIFY(received.contains("EndOfTournament") && textOf("run.ndjson").contains(script.program()));
        QVERIFY(!received.contains(script.program().toUtf8()) && !received.contains("ShoalGameSaving"));
    }
};

SHOAL_SUITE(FeedTest);

} // namespace shoal::tournament

#include "feed_test.moc"
