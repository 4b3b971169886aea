#pragma once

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

} // namespace shoal::chess
