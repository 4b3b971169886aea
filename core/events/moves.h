#pragma once

#include "core/chess/position.h"
#include "core/events/board_events.h"

/// For producers that play by our own rules.
namespace shoal::events {

/// Plays a legal move, and describes it.
MoveAndFen play(chess::Position& position, chess::Move move);

/// Plays a legal move, and gives an event that says all that follows from the rules. The search is left to fill in.
BestMove playBestMove(chess::Position& position, chess::Move move, const std::string& player);

} // namespace shoal::events
