#pragma once

#include "core/state/standings.h"

/// Standings and games for programs and for people.
namespace shoal::state {

std::string jsonReport(const State& state, std::int64_t rejectedLines, const Scope& scope = {});

/// The standings and the crosstable, laid out for a terminal.
std::string standingsText(const State& state, const Scope& scope = {});
std::string gamesText(const State& state, const Scope& scope = {});

/// The standings, and the games, by RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe.
std::string csvReport(const State& state, const Scope& scope = {});
std::string gamesCsv(const State& state, const Scope& scope = {});

/// In the order in which they started.
std::vector<const Game*> gamesOf(const State& state, const Scope& scope = {});

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for a game that was cancelled or abandoned. None while it runs.
std::optional<std::string_view> resultCode(const Game& game);
/// Why the game ended, in English. Empty while it runs, or if the feed does not say.
std::string reasonText(const Game& game);

} // namespace shoal::state
