#include "ui/watch/welcome.h"

#include "core/chess/fen.h"
#include "ui/board/board_view.h"
#include "ui/parts/button.h"
#include "ui/parts/card.h"

namespace shoal::ui {
namespace {

constexpr auto tcecAddress = "https://tcec-chess.com/live.pgn";

} // namespace

Welcome::Welcome() {
    constexpr int boardSide = 288;
    auto* board = new BoardView;
    board->setScene(sceneOf(chess::startFen, {}));
    board->setFixedSize(boardSide, boardSide);

    auto* open = new Button(tr("Open files…"), "folder2-open", Button::Emphasis::Primary);
    auto* tcec = new Button(tr("TCEC's live game"), "play-fill");
    tcec->setToolTip(tcecAddress);
    connect(open, &Button::clicked, this, &Welcome::filesAsked);
    connect(tcec, &Button::clicked, m_form, [this] { emit m_form->addressChosen(tcecAddress); });
    setFocusProxy(open);

    auto* card = new Card;
    QBoxLayout* words = column({m_title, m_advice, row({open, tcec, spring()}, space::small), spring(), m_form});
    card->body()->addLayout(row({board, {words, 1}}, space::wide));
    card->layout()->setContentsMargins(space::wide, space::wide, space::wide, space::wide);
    card->setFixedWidth(boardSide + space::form - 2 * space::wide);
    setLayout(column({spring(), row({spring(), card, spring()}), spring()}));
    setWaiting(false);
}

void Welcome::setWaiting(bool waiting) {
    m_title->setText(waiting ? tr("Waiting for the first game") : tr("Watch engines play"));
    m_advice->setText(waiting ? tr("Its board appears here as soon as it starts. Meanwhile you can add more sources.")
                              : tr("Open a recording or a PGN file, or drop it on this window. "
                                   "A file that is still being written is followed live."));
}

} // namespace shoal::ui
