#pragma once

#include "core/review/game.h"

/// Judges moves by the formulas that lichess publishes, so that the figures can be set beside its own.
namespace shoal::review {

enum class Mark : std::uint8_t { Inaccuracy, Mistake, Blunder };

inline constexpr std::array allMarks{Mark::Inaccuracy, Mark::Mistake, Mark::Blunder};

/// `?!`, `?` or `??`.
std::string_view glyphOf(Mark mark);

/// From 0 to 100, for the side whose score it is. A mate counts as ten pawns, and so does anything more.
double winPercentOf(const chess::Score& score);
/// The scores are the mover's.
std::optional<Mark> judge(const chess::Score& before, const chess::Score& after);
/// None for the engine's own choice, before the first move, and until the positions around the move are assessed.
std::optional<Mark> markOf(const Game& game, int index);

/// From White's win percentages before the first move and after each. None for a side that made no move.
chess::ByColor<std::optional<double>> accuracyOf(std::span<const double> winPercents, chess::Color firstMover);
/// None until the game is done.
chess::ByColor<std::optional<double>> accuracyOf(const Game& game);
/// The places in the game's moves of one side's moves with that mark.
std::vector<int> movesMarked(const Game& game, chess::Color side, Mark mark);

} // namespace shoal::review
