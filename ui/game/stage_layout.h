#pragma once

#include "ui/game/game_board.h"
#include "ui/theme/theme.h"

namespace shoal::ui {

/// How the parts around a large board share the room. The board's shape decides.
struct StageLayout {
    StageLayout(QSize room, const GameBoard& shown) {
        constexpr int leastMiddleWidth = 400;
        // The middle gains nothing from great height, so a tall window gives more of it to the charts.
        const int chartsHeight = std::max(room.height() * (room.height() > 1100 ? 36 : 23) / 100, 120);
        // A multiple of 8 leaves no margin around a chessboard.
        const int upper = (room.height() - chartsHeight - space::gap) / 8 * 8;
        const int sideWidth = std::clamp(room.width() * 18 / 100, 256, 380);
        const int middleEnd = room.width() - sideWidth - space::gap;
        const int boardWidth =
            std::min(shown.widthAt(upper), std::max(middleEnd - leastMiddleWidth, middleEnd * 2 / 5));
        board = {0, 0, boardWidth, upper};
        middle = {boardWidth + space::gap, 0, middleEnd - boardWidth - space::gap, upper};
        side = {room.width() - sideWidth, 0, sideWidth, upper};
        lower = {0, upper + space::gap, room.width(), room.height() - upper - space::gap};
    }

    QRect board;
    QRect middle;
    QRect side;
    QRect lower;
};

} // namespace shoal::ui
