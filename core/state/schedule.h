#pragma once

#include "core/state/standings.h"

/// The games to come, and when.
namespace shoal::state {

struct NextGame {
    /// 0 if unknown.
    int number = 0;
    ByColor<std::string> names;
    /// From the state's now.
    std::optional<Duration> startsIn;
};

/// The pairings that have been announced and have not begun.
std::vector<NextGame> announcedGames(const State& state, const Scope& scope, std::size_t most);
/// The games that a later state of the same timeline has begun since.
std::vector<NextGame> gamesBetween(const State& state, const State& later, const Scope& scope, std::size_t most);

/// Of all tournaments, with the shards and resumptions of a run counted once.
std::int64_t gamesPlanned(const State& state);

/// Until the last running tournament ends, if its games go on taking as long as of late, on as many boards.
std::optional<Duration> timeLeftIn(const State& state);

} // namespace shoal::state
