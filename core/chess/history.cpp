#include "core/chess/history.h"

namespace shoal::chess {

void History::play(Move move) {
    Position next = position();
    next.play(move);
    if (next.setup().halfmoveClock == 0)
        m_positions.clear();
    m_positions.push_back(next);
}

int History::occurrences() const {
    int count = 1;
    // A position needs four plies to come back.
    for (auto ply = std::ssize(m_positions) - 5; ply >= 0; ply -= 2)
        count += isSamePosition(m_positions[ply], position()) ? 1 : 0;
    return count;
}

} // namespace shoal::chess
