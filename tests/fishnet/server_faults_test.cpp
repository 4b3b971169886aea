#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

namespace shoal::fishnet {
namespace {

using Reply = FishnetServer::Reply;

/// Searches a game's last position at once, and thinks about the others until it is released.
ScriptedEngine stuckBefore(const QString& lastMove) {
    return ScriptedEngine({{"go", {"usual"}, lastMove}, {"go movetime 12000", {"think", "usual"}}});
}

} // namespace

class ServerFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void theResultOutlastsAnUnansweredReportAndAnAbsentServer() {
        const ScriptedEngine script = stuckBefore("e7e5");
        Rig rig(script.program());
        rig.settings.timings.progress = 5ms;
        rig.server.script("analysis", Reply::ignored());
        rig.server.queue(analysisJob("a", "e2e4 e7e5"));
        rig.worker();
        QVERIFY(eventually([&] { return !rig.server.requests("analysis").isEmpty(); }));
        const QJsonArray progress = rig.server.requests("analysis")[0].body["analysis"].toArray();
        QVERIFY(progress[0].isNull() && progress[1].isNull() && progress[2].isObject());

        rig.server.goAway();
        script.release();
        QVERIFY(eventually([&] { return rig.server.connectionsRefused() > 30; }));
        rig.server.comeBack();
        QVERIFY(rig.settles("a") && rig.settles(moveJob("next")));
        QCOMPARE(rig.scores("a"), (QList{0, 1, 2}));
        QCOMPARE(rig.server.analysis("a")[2], progress[2]);
        QCOMPARE(script.heard("go movetime 12000").size(), 3);
    }

    void aRequestThatFailsIsRepeated_data() {
        QTest::addColumn<Reply>("reply");
        QTest::newRow("dropped") << Reply::dropped();
        QTest::newRow("unanswered") << Reply::ignored();
        QTest::newRow("503") << Reply{503, "<html>"};
        QTest::newRow("429") << Reply{429};
        QTest::newRow("half a body") << Reply{.status = 202, .body = "{ }", .fate = Reply::Fate::HalfSent};
        QTest::newRow("a portal's page") << Reply{200, "\n<!DOCTYPE html>"};
        QTest::newRow("a proxy's page") << Reply{403, "<html>"};
        QTest::newRow("a redirect") << Reply{.status = 302, .headers = "Location: /login\r\n"};
    }

    void aRequestThatFailsIsRepeated() {
        QFETCH(Reply, reply);
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.settings.timings.request = 1s;
        rig.server.script("acquire", reply);
        rig.server.script("move", reply);
        QVERIFY(rig.settles(moveJob("m")));
        QCOMPARE(rig.server.bestMove("m"), "a2a3");
        for (const char* route : {"acquire", "move"}) {
            const auto tries = rig.server.requests(route);
            QVERIFY(reply.status != 429 || tries[1].arrived - tries[0].arrived >= rig.settings.timings.rateLimit);
        }
    }

    void aRedirectNeverTakesTheKeyElsewhere() {
        const FishnetServer elsewhere;
        Rig rig;
        const QByteArray location = "Location: " + QByteArray::fromStdString(elsewhere.endpoint()) + "acquire\r\n";
        for (const char* route : {"acquire", "variants", "move"}) {
            for (const int status : {301, 302, 303, 307, 308})
                rig.server.script(route, {.status = status, .headers = location});
        }
        const QString hash = rig.server.publishRules("[house:chess]\n");
        QVERIFY(rig.settles(with(moveJob("m"), {{"variant", "house"}, {"variantsSha256", hash}})));
        QVERIFY(!rig.server.bestMove("m").isEmpty() && elsewhere.requests().isEmpty());
    }

    void aRateLimitHoldsBackProgressButNotTheEnd() {
        const ScriptedEngine script({{"go movetime", {"sleep 20", "usual"}}});
        Rig rig(script.program());
        rig.settings.timings.progress = 1ms;
        rig.settings.timings.rateLimit = 1h;
        rig.server.script("analysis", {429});
        QVERIFY(rig.settles(analysisJob("a", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6")));
        QCOMPARE(rig.server.requests("analysis").size(), 2);
    }

    void aMoveThatTheServerFailsOnHoldsUpNoOther() {
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.server.intercept([](const FishnetServer::Request& request) {
            return request.argument == "cursed" ? std::optional(Reply{500}) : std::nullopt;
        });
        rig.server.queue(moveJob("cursed"));
        QVERIFY(rig.settles(moveJob("next")));
    }

    void aJobWhoseAbortWasLostIsTakenAgain() {
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.server.script("abort", {503});
        rig.server.queue(moveJob("bad", "e2e5"));
        rig.worker();
        QVERIFY(eventually([&] { return !rig.told<events::JobEnded>().empty(); }));
        QCOMPARE(rig.told<events::JobEnded>()[0].outcome, events::JobOutcome::Undeliverable);
        QVERIFY(rig.settles(moveJob("bad", "e2e5")));
    }

    void aServerCannotPileUpJobsWithoutEnd() {
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.settings.timings.botGamePoll = 0ms;
        rig.settings.timings.firstRetry = rig.settings.timings.longestRetry = 1min;
        std::size_t offered = 0;
        rig.server.intercept([&](const FishnetServer::Request& request) {
            return request.route == "acquire" ? Reply::json(202, moveJob(QString::number(++offered))) : Reply{500};
        });
        rig.worker();
        QVERIFY(eventually([&] { return offered > Worker::mostJobsInHand + 10; }));
        QCOMPARE(rig.told<events::JobStarted>().size(), Worker::mostJobsInHand);
        rig.server.intercept({});
    }

    void anAbortIsFollowedByAPollAndEveryReplyIsReadForAJob() {
        const ScriptedEngine script = stuckBefore("e7e5");
        Rig rig(script.program());
        rig.settings.timings.progress = 5ms;
        rig.settings.timings.idlePoll = 1h;
        const QJsonObject running = analysisJob("a", "e2e4 e7e5");
        rig.server.script("acquire", Reply::json(202, moveJob("bad", "e2e5")));
        rig.server.script("acquire", Reply::json(202, running));
        rig.server.script("acquire", Reply::json(202, running));
        rig.server.script("acquire", Reply::json(202, moveJob("bad", "e2e5")));
        rig.server.script("analysis", Reply::json(202, moveJob("m")));
        QVERIFY(rig.settles("m") && eventually([&] { return rig.server.requests("acquire").size() > 4; }));
        script.release();
        QVERIFY(rig.settles("a"));

        QCOMPARE(rig.server.requests()[1].route, "abort");
        QCOMPARE(rig.server.requests()[2].route, "acquire");
        QCOMPARE(rig.server.requests("abort").size(), 1);
        QCOMPARE(rig.server.bestMove("m"), "a2a3");
        QCOMPARE(rig.told<events::JobStarted>().size(), 3U);
        QCOMPARE(rig.told<events::JobSearched>().size(), 3U + 1U);
    }

    void aWorkerWhoseResultsAreRefusedDoesNotDrainTheQueue() {
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.settings.timings.firstRetry = rig.settings.timings.longestRetry = rig.settings.timings.idlePoll = 1h;
        for (int number = 0; number < 20; ++number) {
            rig.server.queue(analysisJob(QString::number(number), "e2e4 e7e5"));
            rig.server.script("analysis", {400});
        }
        rig.worker();
        QVERIFY(eventually([&] { return rig.told<events::JobEnded>().size() >= 2; }));
        QCOMPARE(rig.told<events::JobEnded>()[0].outcome, events::JobOutcome::HandedBack);
        QCOMPARE(rig.abortReason("0"), "result_refused");
        QVERIFY(!eventually([&] { return rig.told<events::JobStarted>().size() == 20; }, 300ms));
    }

    void aServerThatGivesNoWorkIsExplainedAndTriedAgain_data() {
        QTest::addColumn<Reply>("reply");
        QTest::addColumn<QString>("problem");
        QTest::newRow("a web page") << Reply{200, "<html>"} << "does not answer as a fishnet server";
        QTest::newRow("a proxy's page") << Reply{404, "<html>"} << "HTTP status 404";
        QTest::newRow("a proxy's login") << Reply{401, "<html>"} << "HTTP status 401";
        QTest::newRow("a reply that unpacks to a huge one")
            << Reply{200, qCompress(QByteArray(9 << 20, ' ')).mid(4), {}, "Content-Encoding: deflate\r\n"}
            << "larger than the limit";
        QTest::newRow("a huge reply") << Reply{200, QByteArray(5 << 20, ' ')} << "larger than the limit";
        QTest::newRow("the key in a complaint")
            << Reply::json(500, {{"error", QString("no ") + FishnetServer::key}}) << "500, no ***";
    }

    void aServerThatGivesNoWorkIsExplainedAndTriedAgain() {
        QFETCH(Reply, reply);
        QFETCH(QString, problem);
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.server.script("acquire", {200});
        rig.server.script("acquire", reply);
        rig.server.script("acquire", reply);
        QVERIFY(rig.settles(moveJob("m")));
        const auto statuses = rig.told<events::WorkerStatus>();
        QCOMPARE(statuses.size(), 4U);
        SHOAL_CONTAINS(statuses[2].problem, problem);
        QCOMPARE(statuses[3].phase, events::WorkerPhase::Running);
    }

    void anUpgradeDemandLetsTheJobInHandFinish() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.script("acquire", Reply::json(202, analysisJob("a", "")));
        rig.server.script("acquire", Reply::json(400, {{"error", "Please restart fishnet to upgrade."}}));
        rig.worker();
        QVERIFY(eventually([&] { return rig.server.requests("acquire").size() == 2; }));
        script.release();
        QCOMPARE(rig.end().value().error().kind, Stoppage::Kind::Upgrade);
        QCOMPARE(rig.scores("a"), QList{0});
    }

    void aFinishingWorkerHandsBackTheJobThatItsLastResultBrings() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.queue(analysisJob("a", "e2e4"));
        rig.server.script("analysis", Reply::json(202, moveJob("late")));
        rig.worker();
        QVERIFY(eventually([&] { return !script.heard("go movetime").isEmpty(); }));
        rig.worker().finish();
        script.release();
        QVERIFY(rig.end().value());
        QCOMPARE(rig.server.requests("analysis").size(), 1);
        QCOMPARE(rig.abortReason("late"), "shutdown");
    }

    void aSilentServerDoesNotHoldUpTheEnd() {
        const ScriptedEngine script;
        Rig rig(script.program());
        rig.settings.timings.request = 1h;
        rig.settings.timings.farewell = 10ms;
        rig.server.script("acquire", Reply::ignored());
        rig.worker();
        QVERIFY(eventually([&] { return !rig.server.requests().isEmpty(); }));
        rig.worker().stop();
        QVERIFY(rig.end().value());
    }

    void aJobThatWaitsForItsRulesIsStillHandedBackAtTheEnd() {
        Rig rig;
        rig.settings.timings.request = 1h;
        rig.server.script("variants", Reply::ignored());
        rig.server.queue(with(moveJob("m"), {{"variant", "house"}, {"variantsSha256", QString(64, '0')}}));
        rig.worker();
        QVERIFY(eventually([&] { return !rig.server.requests("variants").isEmpty(); }));
        rig.worker().stop();
        QVERIFY(eventually([&] { return rig.server.isSettled("m"); }, 10s));
        QCOMPARE(rig.abortReason("m"), "shutdown");
        rig.server.goAway();
    }
};

SHOAL_SUITE(ServerFaultsTest);

} // namespace shoal::fishnet

#include "server_faults_test.moc"
