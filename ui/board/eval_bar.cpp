#include "ui/board/eval_bar.h"

#include "core/base/overloaded.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace shoal::ui {

double whiteShareOf(const events::Eval& eval) {
    constexpr double steepness = 0.368208;
    return match(
        eval, [](events::NoEval) { return 0.5; },
        [](events::Pawns pawns) { return std::clamp(1 / (1 + std::exp(-steepness * pawns.value)), 0.05, 0.95); },
        [](events::MateIn mate) { return mate.moves == 0  ? 0.5
                                         : mate.moves > 0 ? 1.0
                                                          : 0.0; });
}

void paintEvalBar(QPainter& painter, const QRect& bar, double whiteShare, bool flipped) {
    const int white = qRound(bar.height() * whiteShare);
    painter.fillRect(bar, theme().evalBar.black);
    painter.fillRect(bar.x(), flipped ? bar.y() : bar.y() + bar.height() - white, bar.width(), white,
                     theme().evalBar.white);
}

} // namespace shoal::ui
