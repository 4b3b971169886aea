#pragma once

#include <limits>

/// The largest tournament that can be set up.
namespace shoal::setup {

inline constexpr int mostEntrants = 1000;
inline constexpr int mostBoards = 4096;
/// As many as a `cpu_set_t` has.
inline constexpr int mostProcessors = 1024;
/// Some variants have no rule that ends an aimless game.
inline constexpr int mostMoves = 5000;
inline constexpr int mostSwissRounds = 100;
/// Of a Swiss match, and of the tie-breaks after any match.
inline constexpr int mostPairs = 1000;
/// A wave of a knockout is held in memory.
inline constexpr int mostKnockoutGames = 10'000'000;
inline constexpr int mostGames = std::numeric_limits<int>::max() - 1;

} // namespace shoal::setup
