#pragma once

#include "core/pgn/comments.h"

namespace shoal::pgn {

/// One side's clock. Most writers give either the time spent or the time left, and the time control gives the other.
class SideClock {
public:
    SideClock() = default;
    /// Reads `180+2` or `40/60+0.5`. With anything else, nothing is worked out.
    explicit SideClock(std::string_view timeControl);

    Duration left() const { return m_left; }

    /// Makes a move, and fills in the time that its remarks lack.
    void punch(Remarks& remarks);

private:
    Duration m_base{};
    Duration m_increment{};
    Duration m_left{};
    int m_movesPerPeriod = 0;
    int m_moves = 0;
};

} // namespace shoal::pgn
