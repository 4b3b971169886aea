#pragma once

#include "core/state/game.h"

namespace shoal::pgn {

struct StretchMove {
    /// In standard spelling, where our rules know the game.
    std::string san;
    /// Plies played before it.
    int ply = 0;
    bool isBook = false;
    state::Figures figures;
};

/// Moves that follow one from another.
struct Stretch {
    /// Before the first move, in X-FEN as the most tools read it. Empty if it is unknown or against the rules.
    std::string fen;
    std::vector<StretchMove> moves;
};

/// A game's moves, cut where some were lost; there is at least one stretch. A gap of one or two plies is filled in
/// if only one way leads across it.
std::vector<Stretch> stretchesOf(const state::Play& play, std::string_view variant);

} // namespace shoal::pgn
