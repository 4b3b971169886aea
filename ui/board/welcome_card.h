#pragma once

#include "ui/board/board_view.h"
#include "ui/parts/card.h"

namespace shoal::ui {

/// What an empty page shows: a board, beside words that say what to do.
inline Card* welcomeCard(Scene scene, QBoxLayout* words) {
    constexpr int boardSide = 288;
    auto* board = new BoardView;
    board->setScene(std::move(scene));
    board->setFixedSize(boardSide, boardSide);
    auto* card = new Card;
    card->body()->addLayout(row({board, {words, 1}}, space::wide));
    card->layout()->setContentsMargins(space::wide, space::wide, space::wide, space::wide);
    card->setFixedWidth(boardSide + space::form - 2 * space::wide);
    return card;
}

} // namespace shoal::ui
