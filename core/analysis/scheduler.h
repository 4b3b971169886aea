#pragma once

#include "core/analysis/order.h"

namespace shoal::analysis {

/// An engine's place in the pool.
enum class SeatId : int {};

struct Assignment {
    OrderId order{};
    int ply = 0;

    bool operator==(const Assignment&) const = default;
};

/// Decides which position each engine searches next: bot moves first, then the oldest game.
///
/// An engine works backwards through a run of neighbouring plies, so that what it has learnt of the later positions
/// is in its hash for the earlier ones. When its run is used up, it takes over the earlier half of the longest one.
class Scheduler {
public:
    void add(OrderId order, Purpose purpose, std::vector<int> plies);
    void remove(OrderId order);

    /// The order from which `take` would serve any seat.
    std::optional<OrderId> next() const;
    std::optional<Assignment> take(SeatId seat);
    /// Returns a position that the seat took but did not finish.
    void putBack(SeatId seat, Assignment assignment);

    /// The positions that no engine has taken.
    int waiting(Purpose purpose) const;

private:
    struct Run {
        std::optional<SeatId> owner;
        std::vector<int> plies;
    };

    struct Entry {
        OrderId order{};
        Purpose purpose{};
        /// None of them is empty.
        std::vector<Run> runs;
    };

    static std::vector<Run>::iterator runFor(SeatId seat, std::vector<Run>& runs);

    /// In the order of service.
    std::vector<Entry> m_entries;
};

} // namespace shoal::analysis
