#pragma once

#include "core/state/standings.h"

/// Standings and games for programs and for people.
namespace shoal::state {

std::string jsonReport(const State& state, std::int64_t rejectedLines, const Scope& scope = {});

/// The standings and the crosstable, laid out for a terminal.
std::string standingsText(const State& state, const Scope& scope = {});
std::string gamesText(const State& state, const Scope& scope = {});

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for a game that was cancelled or abandoned. None while it runs.
std::optional<std::string_view> resultCode(const Game& game);

} // namespace shoal::state
