#include "core/analysis/scheduler.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <bit>
#include <numeric>
#include <random>
#include <set>

namespace shoal::analysis {
namespace {

std::vector<int> firstPlies(int count) {
    std::vector<int> plies(count);
    std::iota(plies.begin(), plies.end(), 0);
    return plies;
}

/// What a scheduler must still hand out, in the plainest form, and what its seats hold.
struct SchedulerModel {
    /// In the order of service: moves before analyses, and the older before the younger.
    std::map<std::pair<Purpose, OrderId>, std::set<int>> waiting;
    std::map<SeatId, Assignment> held;
    Scheduler scheduler;

    void add(OrderId order, Purpose purpose, int positions) {
        const std::vector<int> plies = firstPlies(positions);
        scheduler.add(order, purpose, plies);
        waiting[{purpose, order}] = {plies.begin(), plies.end()};
    }

    void remove(OrderId order) {
        scheduler.remove(order);
        std::erase_if(waiting, [order](const auto& entry) { return entry.first.second == order; });
    }

    bool take(SeatId seat) {
        const auto first = std::ranges::find_if(waiting, [](const auto& entry) { return !entry.second.empty(); });
        const auto foretold = scheduler.next();
        const auto assignment = scheduler.take(seat);
        RC_ASSERT(assignment.has_value() == (first != waiting.end()));
        if (!assignment)
            return false;
        RC_ASSERT(assignment->order == first->first.second && foretold == assignment->order);
        RC_ASSERT(first->second.erase(assignment->ply) == 1U);
        held[seat] = *assignment;
        return true;
    }

    void putBack(SeatId seat) {
        const auto node = held.extract(seat);
        if (!node)
            return;
        scheduler.putBack(seat, node.mapped());
        for (auto& [key, plies] : waiting) {
            if (key.second == node.mapped().order)
                plies.insert(node.mapped().ply);
        }
    }

    int count(Purpose purpose) const {
        std::size_t sum = 0;
        for (const auto& [key, plies] : waiting)
            sum += key.first == purpose ? plies.size() : 0;
        return static_cast<int>(sum);
    }
};

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    void everyPositionIsHandedOutOnceAndInTheOrderOfService() {
        QVERIFY(rc::check([](unsigned seed) {
            std::minstd_rand random(seed);
            const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
            SchedulerModel model;
            std::uint64_t orders = 0;
            for (int step = 0; step < 300; ++step) {
                const SeatId seat{below(4)};
                switch (below(16)) {
                case 0: model.add(OrderId{++orders}, Purpose::Analysis, below(30)); break;
                case 1: model.add(OrderId{++orders}, Purpose::BotMove, 1); break;
                case 2: model.remove(OrderId{random() % (orders + 1)}); break;
                case 3:
                case 4: model.putBack(seat); break;
                default: model.take(seat);
                }
                for (const Purpose purpose : {Purpose::BotMove, Purpose::Analysis})
                    RC_ASSERT(model.scheduler.waiting(purpose) == model.count(purpose));
            }
            while (model.take(SeatId{0})) {
            }
        }));
    }

    void enginesOfEqualSpeedRarelyLeaveTheirRuns() {
        QVERIFY(rc::check([] {
            const int seats = *rc::gen::inRange(1, 9);
            const int positions = *rc::gen::inRange(1, 400);
            Scheduler scheduler;
            scheduler.add(OrderId{1}, Purpose::Analysis, firstPlies(positions));
            std::vector<int> last(seats, -1);
            int jumps = 0;
            for (int turn = 0; const auto assignment = scheduler.take(SeatId{turn % seats}); ++turn)
                jumps += std::exchange(last[turn % seats], assignment->ply) == assignment->ply + 1 ? 0 : 1;
            RC_ASSERT(jumps <= 1 + (seats - 1) * static_cast<int>(std::bit_width(static_cast<unsigned>(positions))));
        }));
    }

    void aNewcomerTakesTheEarlierHalf() {
        Scheduler scheduler;
        scheduler.add(OrderId{1}, Purpose::Analysis, firstPlies(9));
        std::vector<int> plies;
        for (const int seat : {0, 1, 0, 1, 1, 1, 1, 0, 0})
            plies.push_back(scheduler.take(SeatId{seat}).value().ply);
        QCOMPARE(plies, (std::vector{8, 3, 7, 2, 1, 0, 5, 6, 4}));
    }

    void anInterruptedPositionIsItsSeatsNextAfterTheMove() {
        Scheduler scheduler;
        scheduler.add(OrderId{1}, Purpose::Analysis, firstPlies(9));
        const Assignment interrupted = scheduler.take(SeatId{0}).value();
        scheduler.add(OrderId{2}, Purpose::BotMove, {40});
        scheduler.putBack(SeatId{0}, interrupted);
        QVERIFY((scheduler.take(SeatId{0}) == Assignment{OrderId{2}, 40}));
        QVERIFY(scheduler.take(SeatId{0}) == interrupted);
    }
};

SHOAL_SUITE(SchedulerTest);

} // namespace shoal::analysis

#include "scheduler_test.moc"
