#pragma once

#include "core/chess/diagram.h"
#include "core/insight/moment.h"

namespace shoal::insight {

/// What each side has that the other has not.
struct Material {
    /// Capital letters, the most valuable first, one for each man. Pockets count.
    ByColor<std::string> surplus;
    /// White's lead in pawns, at 1, 3, 3, 5 and 9. Only in chess.
    std::optional<int> lead;

    bool operator==(const Material&) const = default;
};

Material materialOf(std::string_view fen, std::string_view variant);

/// How far a game is from each way of ending by rule. One that is unknown, or whose rule is off, is absent.
struct Counters {
    static constexpr int fiftyMoveLimit = 100;
    static constexpr int repetitionLimit = 3;

    /// Plies since a capture or a pawn's move.
    std::optional<int> halfmoveClock;
    /// How often the position has stood, from 1.
    std::optional<int> repetitions;
    /// The fewest plies after which the game can be adjudicated.
    std::optional<int> pliesToDraw;
    std::optional<int> pliesToWin;
    /// The men that must leave the board before a tablebase decides.
    std::optional<int> menToTablebase;

    bool operator==(const Counters&) const = default;
};

Counters countersOf(const state::Game& game, const state::Tournament& tournament, const Moment& moment);

} // namespace shoal::insight
