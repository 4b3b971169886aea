#pragma once

#include "core/state/state.h"

namespace shoal::pgn {

/// One game in PGN's export format, with the empty line that follows it. A summary of a game has no moves.
std::string toPgn(const state::State& state, const state::Game& game);

} // namespace shoal::pgn
