#include "ui/board/eval_bar.h"

#include "core/state/highlights.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace shoal::ui {

double whiteShareOf(const events::Eval& eval) {
    const double share = state::whiteChancesOf(eval).value_or(0.5);
    return std::holds_alternative<events::Pawns>(eval) ? std::clamp(share, 0.05, 0.95) : share;
}

void paintEvalBar(QPainter& painter, const QRect& bar, double whiteShare, bool flipped) {
    const int white = qRound(bar.height() * whiteShare);
    painter.fillRect(bar, theme().evalBar.black);
    painter.fillRect(bar.x(), flipped ? bar.y() : bar.y() + bar.height() - white, bar.width(), white,
                     theme().evalBar.white);
}

} // namespace shoal::ui
