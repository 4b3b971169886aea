#pragma once

#include "core/chess/types.h"

namespace shoal::chess {

/// Views of the fields of any variant's FEN. It checks nothing, and those that are missing keep their defaults.
struct FenFields {
    explicit FenFields(std::string_view fen);

    /// With the pockets.
    std::string_view board;
    Color turn = Color::White;
    /// For castling, and in some variants for gating.
    std::string_view rights;
    /// Makruk's limit of plies, which stands in place of the en passant square.
    std::optional<int> countingLimit;
    /// Those that each side has yet to give, such as `3+2`, or lichess's count of those given, such as `+0+1`.
    std::string_view checks;
    std::optional<int> halfmoveClock;
    int moveNumber = 1;
    /// All that stands before the two counters: what must be equal in a repetition.
    std::string_view position;
};

/// Plies since the start of the game, from any variant's FEN: 0 before White's first move.
int plyOf(std::string_view fen);

constexpr Color turnAt(int ply) {
    return ply % 2 == 0 ? Color::White : Color::Black;
}

constexpr int moveNumberAt(int ply) {
    return ply / 2 + 1;
}

} // namespace shoal::chess
