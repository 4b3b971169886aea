#pragma once

#include <optional>
#include <string>

namespace shoal::pgn {

/// What a `Variant` tag means, in lower case and without spaces or hyphens: none for chess, `chess960` under any of
/// its names, and Fairy-Stockfish's `3check` for lichess's `Three-check`.
std::optional<std::string> variantNamed(std::string_view tag);

} // namespace shoal::pgn
