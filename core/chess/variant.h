#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace shoal::chess {

/// Shoal knows the rules of the first two.
enum class Ruleset : std::uint8_t { Chess, Chess960, Other };

/// Knows each name that feeds, sites and runners have for them, in any case. No name at all is chess.
Ruleset rulesetOf(std::string_view variant);

/// One spelling for all that mean the same, in lower case and without spaces or hyphens: none for chess, `chess960`,
/// and Fairy-Stockfish's `3check` for lichess's `Three-check`.
std::optional<std::string> variantNamed(std::string_view name);

} // namespace shoal::chess
