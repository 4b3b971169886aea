#pragma once

#include "core/state/standings.h"

namespace shoal::state {

/// The games that one engine has thrown away in one way.
struct Forfeits {
    std::string engine;
    events::Reason reason{};
    /// Their numbers, in the order in which they ended. 0 stands for one that has none.
    std::vector<int> games;

    bool operator==(const Forfeits&) const = default;
};

/// As the runner gave it, or else its place among the games.
int numberOf(const Game& game);
/// Who lost on time, crashed, stalled or moved illegally. In a draw, that is the side to move, if that is known.
std::optional<Color> forfeiterOf(const events::GameResult& result, std::string_view lastFen);
std::optional<Color> forfeiterOf(const Game& game);
bool hasFlagged(const Game& game, Color side);
/// By engine, and then by reason.
std::vector<Forfeits> forfeitsOf(const State& state, const Scope& scope = {});

} // namespace shoal::state
