#include "core/events/moves.h"

#include "core/chess/fen.h"
#include "core/chess/notation.h"

namespace shoal::events {

MoveAndFen play(chess::Position& position, chess::Move move) {
    const std::string uci = toUci(position, move);
    MoveAndFen described{.san = toSan(position, move),
                         .move = {.uci = uci,
                                  .from = uci.substr(0, 2),
                                  .to = uci.substr(2, 2),
                                  .mover = position.turn(),
                                  .isCastling = position.isCastling(move)}};
    position.play(move);
    described.fen = toFen(position);
    return described;
}

BestMove playBestMove(chess::Position& position, chess::Move move, const std::string& player) {
    BestMove best;
    best.status.player = best.info.player = player;
    best.info.piecesBefore = position.setup().occupied().count();
    best.info.moveAndFen = play(position, move);
    best.info.uci = best.info.moveAndFen.move.uci;
    best.info.fen = best.info.moveAndFen.fen;
    best.info.halfmoveClock = position.setup().halfmoveClock;
    return best;
}

} // namespace shoal::events
