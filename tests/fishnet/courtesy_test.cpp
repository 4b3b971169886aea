#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

namespace shoal::fishnet {
namespace {

qsizetype runningEngines(const ScriptedEngine& script) {
    return std::ranges::count_if(script.processes(), testing::isRunning);
}

bool searches(const ScriptedEngine& script, qsizetype count) {
    return eventually([&] { return script.heard("go movetime").size() == count; });
}

} // namespace

class CourtesyTest : public QObject {
    Q_OBJECT

private slots:
    void hoursMayPassMidnight() {
        const Hours night = Hours::parse("22-8:30").value();
        QCOMPARE(night.text(), "22:00-08:30");
        QVERIFY(night.contains({22, 0}) && night.contains({0, 0}) && night.contains({8, 29}));
        QVERIFY(!night.contains({8, 30}) && !night.contains({21, 59}));
        const Hours evening = Hours::parse(" 18:00 – 24:00 ").value();
        QVERIFY(evening.contains({23, 59}) && !evening.contains({0, 0}));
        const Hours day = Hours::parse("9-17").value();
        QVERIFY(day.contains({9, 0}) && !day.contains({17, 0}) && !day.contains({3, 0}));
        QVERIFY(Hours::parse("0-24").value().contains({12, 0}));
        for (const char* text : {"night", "22", "25-3", "1:60-2", "24:30-2", "10pm-8am", "1-2-3"})
            SHOAL_CONTAINS(errorOf(Hours::parse(text)), "such as 22:00-08:00");
    }

    void onlyWhatIsAskedForMakesItRest() {
        const Readings bad{.timeOfDay = {12, 0}, .cpus = 8, .usableCpus = 8, .busyCpus = 8, .isOnBattery = true};
        const auto restOf = [&](const Courtesy& courtesy) {
            return CourtesyPolicy().decide(courtesy, 4, bad, {}).rest;
        };
        QVERIFY(!restOf({}));
        QCOMPARE(restOf({.pausesOnBattery = true}), Rest::Battery);
        QCOMPARE(restOf({.hours = Hours{{22, 0}, {8, 0}}}), Rest::OutsideHours);
        QVERIFY(!restOf({.hours = Hours{{8, 0}, {22, 0}}}));
    }

    void itGivesWayToLastingLoadAndReturnsAfterLastingCalm() {
        CourtesyPolicy policy;
        const auto rests = [&](Duration time, double busy, bool givesWay = true) {
            return policy.decide({givesWay}, 6, {.cpus = 8, .busyCpus = busy}, Instant() + time).rest.has_value();
        };
        QVERIFY(!rests(0s, 2.4) && !rests(60s, 2.4));
        QVERIFY(!rests(61s, 3) && !rests(70s, 3) && !rests(72s, 0));
        QVERIFY(!rests(73s, 3) && !rests(82s, 3) && rests(83s, 3));
        QVERIFY(rests(84s, 0) && rests(140s, 3) && rests(141s, 0) && rests(200s, 0) && !rests(201s, 0));
        QVERIFY(!rests(202s, 8) && rests(212s, 8) && !rests(213s, 8, false));
    }

    void theWorkerAndTheClaimsNeverExceedTheCpus() {
        for (int offered = 1; offered <= 8; ++offered) {
            for (int claimed = 0; claimed <= 10; ++claimed) {
                const Readings readings{.cpus = 8, .usableCpus = 8, .claimedCores = claimed};
                const Allowance allowance = CourtesyPolicy().decide({}, offered, readings, {});
                QCOMPARE(allowance.handsBack() ? 0 : allowance.cores, std::clamp(8 - claimed, 0, offered));
            }
        }
    }

    void coresChangeInTheMiddleOfAnAnalysis() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.queue(analysisJob("a", "e2e4 e7e5 g1f3 b8c6 f1b5"));
        rig.worker();
        QVERIFY(searches(script, 1));
        rig.worker().allow({.cores = 3});
        QVERIFY(searches(script, 3));
        rig.worker().allow({.cores = 2});
        QVERIFY(eventually([&] { return runningEngines(script) == 2; }));
        QCOMPARE(rig.told<events::WorkerStatus>().back().cores, 2);
        script.release();
        QVERIFY(rig.settles("a"));
        QCOMPARE(rig.scores("a"), (QList{0, 1, 2, 3, 4, 5}));
    }

    void theHashChangesAtTheNextPosition() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.queue(analysisJob("a", "e2e4"));
        rig.worker();
        QVERIFY(searches(script, 1));
        rig.worker().setMemory({.hashMegabytes = 5});
        script.release();
        QVERIFY(rig.settles("a"));
        QCOMPARE(rig.scores("a"), (QList{0, 1}));
        QCOMPARE(script.heard("setoption name Hash").last(), "setoption name Hash value 5");
        QCOMPARE(script.heard("go movetime").size(), 2);
        QCOMPARE(runningEngines(script), 1);
    }

    void theHourOfACapSlides() {
        const Instant start = Instant() + 5h;
        GameQuota quota;
        quota.note(start);
        QVERIFY(quota.opensAt(2) < start && quota.opensAt(1) == start + 1h);
        quota.note(start + 40min);
        QVERIFY(quota.opensAt(2) == start + 1h && quota.opensAt(std::nullopt) < start);
        quota.note(start + 70min);
        QVERIFY(quota.opensAt(2) == start + 100min && quota.opensAt(3) < start);
    }

    void aCapHoldsWhenEachResultBringsAnotherGame() {
        const ScriptedEngine script;
        Rig rig(script.program(), 1, FishnetServer::Dialect::Document);
        for (const char* id : {"a", "b", "c", "d", "e"})
            rig.server.queue(analysisJob(id, "e2e4"));
        rig.worker().allow({.gamesPerHour = 2});
        QVERIFY(rig.settles("a") && rig.settles("b") && rig.settles("c"));
        QVERIFY(eventually([&] { return runningEngines(script) == 0; }));
        QCOMPARE(rig.told<events::WorkerStatus>().back().rest, Rest::EnoughGames);
        QCOMPARE(
            std::ranges::count(rig.told<events::JobEnded>(), events::JobOutcome::Delivered, &events::JobEnded::outcome),
            2);

        rig.worker().allow({});
        QVERIFY(rig.settles("e") && rig.server.abortOf("e").isEmpty());
    }

    void aRestingWorkerHandsBackWhatAResultBrings() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program(), 1, FishnetServer::Dialect::Document);
        rig.server.queue(analysisJob("held", "e2e4"));
        rig.worker();
        QVERIFY(searches(script, 1));
        rig.worker().allow({1, Rest::Battery});
        rig.server.queue(analysisJob("brought", "e2e4"));
        script.release();
        QVERIFY(rig.settles("held") && rig.settles("brought"));
        SHOAL_CONTAINS(rig.abortMessage("brought"), "on battery");
    }

    void aRestingWorkerFinishesAsksForNothingAndFreesItsMemory() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.queue(analysisJob("held", "e2e4"));
        rig.worker();
        QVERIFY(searches(script, 1));
        rig.worker().allow({1, Rest::Battery});
        rig.server.queue(moveJob("later"));
        script.release();
        QVERIFY(rig.settles("held") && eventually([&] { return runningEngines(script) == 0; }));
        QCOMPARE(rig.scores("held"), (QList{0, 1}));
        QCOMPARE(rig.server.requests("acquire").size(), 1);
        QCOMPARE(rig.told<events::WorkerStatus>().back().rest, Rest::Battery);

        rig.worker().allow({});
        QVERIFY(rig.settles("later"));
        QCOMPARE(rig.told<events::WorkerStatus>().back().problem, "");
    }

    void aJobThatWentBackForSleepIsDoneIfItReturns() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        Rig rig(script.program());
        rig.server.queue(analysisJob("a", "e2e4"));
        rig.worker();
        QVERIFY(searches(script, 1));
        rig.worker().allow({1, Rest::Sleep});
        QVERIFY(rig.settles("a") && eventually([&] { return runningEngines(script) == 0; }));
        QCOMPARE(rig.abortReason("a"), "shutdown");
        SHOAL_CONTAINS(rig.abortMessage("a"), "the computer sleeps");

        script.release();
        rig.server.queue(analysisJob("a", "e2e4"));
        rig.worker().allow({});
        QVERIFY(eventually([&] { return !rig.server.requests("analysis", "a").isEmpty(); }));
    }

    void enginesHaveTheLowestPriorityUnlessToldOtherwise() {
        const ScriptedEngine script;
        Rig rig;
        const Wishes wishes{.endpoint = rig.server.endpoint(), .engineCommand = script.program().toStdString()};
        rig.settings.engines = resolve(wishes, {1}).value().engines;
        rig.worker();
        QVERIFY(eventually([&] { return !script.processes().isEmpty(); }, 2min));
        QCOMPARE(getpriority(PRIO_PROCESS, static_cast<id_t>(script.processes().first())), 19);
        QVERIFY(!Rig().settings.engines.fairy.command.isBackground);
    }
};

SHOAL_SUITE(CourtesyTest);

} // namespace shoal::fishnet

#include "courtesy_test.moc"
