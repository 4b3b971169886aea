#include "core/base/mailbox.h"
#include "core/base/task_group.h"
#include "tests/support/eventually.h"
#include "tests/support/suite.h"

namespace shoal {
namespace {

using testing::eventually;

QCoro::Task<> drainInto(Mailbox<int>* mailbox, std::vector<int>* received) {
    while (const auto message = co_await mailbox->next(never))
        received->push_back(*message);
}

QCoro::Task<> countWakeUp(Condition* condition, Instant deadline, int* count) {
    co_await condition->wait(deadline);
    ++*count;
}

QCoro::Task<> destroyOnWakeUp(std::unique_ptr<Condition>* condition) {
    co_await (*condition)->wait(never);
    condition->reset();
}

} // namespace

class AwaitablesTest : public QObject {
    Q_OBJECT

private slots:
    void aBurstOfMessagesArrivesInOrderFromTheEventLoop() {
        Mailbox<int> mailbox;
        std::vector<int> received;
        const auto reader = drainInto(&mailbox, &received);
        for (const int message : {1, 2, 3})
            mailbox.post(message);
        mailbox.close();
        QVERIFY(received.empty());
        QVERIFY(eventually([&] { return reader.isReady(); }));
        QCOMPARE(received, (std::vector{1, 2, 3}));
    }

    void anEmptyMailboxGivesUpAtTheDeadlineAndLeavesTheLoopRunning() {
        Mailbox<int> mailbox;
        bool ticked = false;
        QTimer::singleShot(0, [&] { ticked = true; });
        const Instant deadline = after(30ms);
        QVERIFY(!QCoro::waitFor(mailbox.next(deadline)));
        QVERIFY(Clock::now() >= deadline);
        QVERIFY(eventually([&] { return ticked; }));
        QVERIFY(!mailbox.closed());
    }

    void aMessageThatIsThereBeatsAPassedDeadline() {
        Mailbox<std::unique_ptr<int>> mailbox;
        mailbox.post(std::make_unique<int>(7));
        QCOMPARE(*QCoro::waitFor(mailbox.next(Instant::min())).value(), 7);
    }

    void aNotificationWakesEachWaiterOnce() {
        Condition condition;
        int woken = 0;
        const auto patient = countWakeUp(&condition, never, &woken);
        const auto distant = countWakeUp(&condition, after(24h * 365), &woken);
        condition.notify();
        condition.notify();
        QCOMPARE(woken, 0);
        QVERIFY(eventually([&] { return patient.isReady() && distant.isReady(); }));
        QCOMPARE(woken, 2);
    }

    void aDeadlineWakesOnlyItsOwnWaiter() {
        Condition condition;
        int woken = 0;
        const auto patient = countWakeUp(&condition, never, &woken);
        QCoro::waitFor(countWakeUp(&condition, after(5ms), &woken));
        QCOMPARE(woken, 1);
        condition.notify();
        QVERIFY(eventually([&] { return patient.isReady(); }));
    }

    void untilSaysWhetherItCameTrue() {
        Condition condition;
        bool done = false;
        const auto isDone = [&] { return done; };
        QVERIFY(!QCoro::waitFor(condition.until(isDone, after(5ms))));
        QTimer::singleShot(0, [&] {
            done = true;
            condition.notify();
        });
        QVERIFY(QCoro::waitFor(condition.until(isDone)));
    }

    void aWaiterMayDestroyItsCondition() {
        auto condition = std::make_unique<Condition>();
        const auto waiter = destroyOnWakeUp(&condition);
        condition->notify();
        QVERIFY(eventually([&] { return waiter.isReady(); }));
        QVERIFY(!condition);
    }

    void aGroupIsJoinedWhenItsLastTaskEnds() {
        Mailbox<int> first;
        Mailbox<int> latecomer;
        std::vector<int> received;
        TaskGroup group;
        QVERIFY(group.join().isReady());

        group.add(drainInto(&first, &received));
        const auto joined = group.join();
        group.add(drainInto(&latecomer, &received));
        first.post(1);
        first.close();
        QVERIFY(eventually([&] { return !received.empty(); }));
        QVERIFY(!group.empty() && !joined.isReady());

        latecomer.close();
        QVERIFY(eventually([&] { return joined.isReady(); }));
        QVERIFY(group.empty());
    }
};

SHOAL_SUITE(AwaitablesTest);

} // namespace shoal

#include "awaitables_test.moc"
