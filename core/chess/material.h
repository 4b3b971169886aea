#pragma once

#include "core/chess/position.h"

namespace shoal::chess {

/// Beside the kings there is nothing, one minor piece, or two bishops on squares of one colour.
bool isInsufficientMaterial(const Setup& setup);

/// True if some arrangement of the men on the board, promotions allowed for, is a mate by that side.
bool hasMatingMaterial(const Setup& setup, Color side);

} // namespace shoal::chess
