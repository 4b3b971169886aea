#pragma once

#include "core/events/outcome.h"
#include "core/pgn/game_text.h"

/// How PGN says that a game ended, and why.
namespace shoal::pgn {

/// By the `Result` tag or, where that has no score, by the token after the moves.
events::Outcome outcomeOf(const GameText& game);
events::Reason reasonOf(const GameText& game);

/// It has a score, or a `Termination` that says it will get none.
bool isOver(const GameText& game);

/// The standard value of the `Termination` tag; empty if the reason is unknown. None stands for a running game.
std::string_view terminationOf(const std::optional<events::GameResult>& result);

} // namespace shoal::pgn
