#pragma once

#include "core/events/values.h"

#include <QRect>

class QPainter;

namespace shoal::ui {

/// White's part of an eval bar, from 0 to 1, for an eval from White's view. Only a mate fills or empties it.
double whiteShareOf(const events::Eval& eval);

/// Upright, with White's part at White's end of the board.
void paintEvalBar(QPainter& painter, const QRect& bar, double whiteShare, bool flipped = false);

} // namespace shoal::ui
