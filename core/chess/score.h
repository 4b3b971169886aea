#pragma once

#include <cmath>
#include <variant>

namespace shoal::chess {

struct Centipawns {
    int value = 0;

    bool operator==(const Centipawns&) const = default;
};

/// Full moves to a mate: positive for the side whose view it is. Zero means that the game is over.
struct MateIn {
    int moves = 0;

    bool operator==(const MateIn&) const = default;
};

using Score = std::variant<Centipawns, MateIn>;

/// Of the curve that lichess has fitted to its games, for each pawn.
inline constexpr double scoreSteepness = 0.368208;

/// From 0 to 1.
inline double expectedScoreAt(double pawns) {
    return 1 / (1 + std::exp(-scoreSteepness * pawns));
}

} // namespace shoal::chess
