#pragma once

#include "core/chess/position.h"
#include "core/state/game.h"

namespace shoal::insight {

/// Names openings by the positions that they reach, so that the order of moves does not matter.
class Eco {
public:
    /// A PGN in which each game is one opening, with the tags `ECO`, `Opening` and `Variation`.
    explicit Eco(std::string_view pgn);
    /// The table that comes with pgn-extract. It names nothing if that is not installed.
    static const Eco& installed();

    /// `C65 Ruy Lopez, Berlin defence`, for the last position of the game that has a name. Empty if none has.
    std::string_view nameOf(const state::Game& game) const;
    /// The same for legal moves in coordinates.
    std::string_view nameOf(chess::Position position, std::span<const std::string> moves) const;

private:
    std::string_view nameOf(std::string_view fen) const;

    TextMap<std::string> m_names;
    int m_deepest = 0;
};

} // namespace shoal::insight
