#include "core/fishnet/poll_policy.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal::fishnet {
namespace {

/// A policy with the real timings, on a clock of its own.
struct Poller {
    explicit Poller(std::uint32_t seed = 1) : policy({}, seed) {}

    /// Waits until a poll is due, asks, and gives the wait.
    Duration ask(const Load& load = {}) {
        const Instant before = std::exchange(now, std::max(now, policy.due(load, now)));
        policy.asked(now);
        return std::chrono::duration_cast<Duration>(now - before);
    }

    Duration askInVain(const Load& load = {}) {
        const Duration wait = ask(load);
        policy.reached();
        policy.foundNothing(now);
        return wait;
    }

    bool wouldAsk(const Load& load) const { return policy.due(load, now) != never; }

    PollPolicy policy;
    Instant now = Instant() + 1h;
};

constexpr Load fullLoad{.waitingPositions = 100};

} // namespace

class PollPolicyTest : public QObject {
    Q_OBJECT

private slots:
    void anIdleWorkerAsksAtOnceAndThenEveryTenToFifteenSeconds() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Poller poller(seed);
            RC_ASSERT(poller.askInVain() == 0ms);
            for (int poll = 0; poll < 20; ++poll) {
                const Duration wait = poller.askInVain();
                RC_ASSERT(wait >= 10s && wait <= 15s);
            }
        }));
    }

    void aBotGameIsPolledEachSecondForTwoMinutes() {
        Poller poller;
        poller.ask();
        poller.policy.tookMove(poller.now);
        for (int poll = 0; poll < 120; ++poll)
            QCOMPARE(poller.askInVain(), 1s);
        QVERIFY(poller.askInVain() >= 10s);
    }

    void theNextAnalysisIsFetchedAsTheEnginesRunDry() {
        Poller poller;
        poller.ask();
        QVERIFY(!poller.wouldAsk({.cores = 4, .waitingPositions = 4}));
        QCOMPARE(poller.ask({.cores = 4, .waitingPositions = 3}), 0ms);
    }

    void aFinishedAnalysisIsWorthOneEarlyPoll() {
        Poller poller;
        poller.askInVain();
        poller.policy.delivered(true);
        QCOMPARE(poller.askInVain(), 0ms);
        QVERIFY(poller.askInVain() >= 10s);
    }

    void aJobThatWaitsForTheServerIsNoReasonToHurry() {
        Poller poller;
        poller.ask();
        QVERIFY(poller.ask({.heldUp = true}) >= 10s);
    }

    void inABotGameOnlyTheBacklogAndTheMovesInHandStopThePolls() {
        Poller poller;
        poller.policy.tookMove(poller.now);
        QVERIFY(poller.wouldAsk({.waitingPositions = 500, .backlog = 9min}));
        QVERIFY(!poller.wouldAsk({.backlog = 10min}));
        QVERIFY(!poller.wouldAsk({.cores = 1, .moves = 1}));
        QVERIFY(poller.wouldAsk({.cores = 4, .moves = 2}));
    }

    void tenMinutesOfFailureAreCappedAndThenForgotten() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Poller poller(seed);
            Duration wait = poller.ask();
            for (const Instant back = poller.now + 10min; poller.now < back;) {
                poller.policy.failed(poller.now);
                wait = poller.ask();
                RC_ASSERT(wait >= 1s && wait <= 30s);
            }
            RC_ASSERT(wait >= 15s);
            poller.policy.reached();
            poller.policy.failed(poller.now);
            RC_ASSERT(poller.ask() <= 2s);
        }));
    }

    void aRateLimitOutranksABotGameAndAnAbort() {
        Poller poller;
        poller.policy.tookMove(poller.now);
        poller.policy.failed(poller.now, 60s);
        poller.policy.handedBack(poller.now);
        QVERIFY(poller.ask() > 60s);
    }

    void anAbortIsFollowedByAPollHoweverBusyTheWorker() {
        Poller poller;
        poller.askInVain();
        poller.policy.handedBack(poller.now);
        QCOMPARE(poller.askInVain(fullLoad), 0ms);
        QVERIFY(!poller.wouldAsk(fullLoad));
    }

    void thatPollIsRepeatedUntilItGetsThrough() {
        Poller poller;
        poller.policy.handedBack(poller.now);
        poller.ask(fullLoad);
        poller.policy.failed(poller.now);
        QVERIFY(poller.wouldAsk(fullLoad));
        QVERIFY(poller.askInVain(fullLoad) >= 1s);
        QVERIFY(!poller.wouldAsk(fullLoad));
    }

    void aWorkerThatFailsEveryJobSlowsDownUntilOneSucceeds() {
        Poller poller;
        for (int job = 0; job < 10; ++job) {
            poller.policy.handedBack(poller.now);
            poller.policy.reached();
            const Duration wait = poller.ask();
            QVERIFY(job < 5 || wait >= 15s);
        }
        poller.policy.delivered(false);
        poller.policy.handedBack(poller.now);
        QCOMPARE(poller.ask(), 0ms);
    }
};

SHOAL_SUITE(PollPolicyTest);

} // namespace shoal::fishnet

#include "poll_policy_test.moc"
