#pragma once

#include "core/referee/referee.h"
#include "core/review/game.h"

/// What the referee does for an analysis.
namespace shoal::review {

/// The rules that a game's tags call for, as lichess, pychess and others write them. `variants` are those at hand.
Result<referee::Rules> rulesOf(const Game& game, std::span<const std::string> variants);

/// The game with its moves in coordinates and standard SAN, its FENs, and the assessment of a position that ends it.
QCoro::Task<Result<Game>> replay(Game game, referee::Referee* referee);

/// The first moves of an engine's line, as far as they are legal.
QCoro::Task<Result<std::vector<Step>>> spellOut(std::string fen, std::string line, referee::Referee* referee);

} // namespace shoal::review
