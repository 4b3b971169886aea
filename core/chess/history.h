#pragma once

#include "core/chess/position.h"

namespace shoal::chess {

/// A game's present position, with the earlier ones that could still recur.
class History {
public:
    explicit History(const Position& start) : m_positions{start} {}

    const Position& position() const { return m_positions.back(); }
    /// Plays a legal move.
    void play(Move move);
    /// How often the position has stood on the board, from 1.
    int occurrences() const;

private:
    std::vector<Position> m_positions;
};

} // namespace shoal::chess
