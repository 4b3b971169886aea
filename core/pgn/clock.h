#pragma once

#include "core/pgn/comments.h"

namespace shoal::pgn {

/// One side's clock. Most writers give either the time spent or the time left, and the time control gives the other.
class SideClock {
public:
    SideClock() = default;
    /// Reads `180+2`, `40/60+0.5`, or periods such as `40/5400+30:1800+30`, of which the last repeats.
    /// With anything else, nothing is worked out.
    explicit SideClock(std::string_view timeControl);

    Duration left() const { return m_left; }

    /// Makes a move, and fills in the time that its remarks lack.
    void punch(Remarks& remarks);

private:
    struct Period {
        /// 0 for the rest of the game.
        int moves = 0;
        Duration base{};
        Duration increment{};
    };

    void beginPeriod();

    Period m_period;
    std::string m_laterPeriods;
    Duration m_left{};
    int m_moves = 0;
};

} // namespace shoal::pgn
