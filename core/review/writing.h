#pragma once

#include "core/review/game.h"

namespace shoal::review {

/// The game with all that it came with and all that is known of it so far, and the empty line that follows it.
/// Only its old evals give way. Empty for a game without moves.
std::string toPgn(const Game& game);

} // namespace shoal::review
