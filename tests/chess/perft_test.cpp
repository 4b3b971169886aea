#include "tests/chess/games.h"
#include "tests/support/suite.h"

namespace shoal::chess {
namespace {

qint64 perft(const Position& position, int depth) {
    const std::vector<Move> moves = position.legalMoves();
    if (depth == 1)
        return std::ssize(moves);
    qint64 leaves = 0;
    for (const Move move : moves) {
        Position next = position;
        next.play(move);
        leaves += perft(next, depth - 1);
    }
    return leaves;
}

} // namespace

class PerftTest : public QObject {
    Q_OBJECT

private slots:
    /// Stockfish 15.1's `go perft` gives the same counts.
    void countsLeaves_data() {
        QTest::addColumn<QByteArray>("fen");
        QTest::addColumn<int>("depth");
        QTest::addColumn<qint64>("leaves");
        const auto row = [](const char* name, const char* fen, int depth, qint64 leaves) {
            QTest::newRow(name) << QByteArray(fen) << depth << leaves;
        };
        row("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4'865'609);
        row("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4'085'603);
        row("rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11'030'083);
        row("promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422'333);
        row("knight on f2", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2'103'487);
        row("middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3'894'594);
        row("pinned en passant", "3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1", 6, 1'134'888);
        row("en passant with check", "8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1", 6, 1'440'467);
        row("castling prevented", "r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1", 4, 1'720'476);
        row("Chess960 1", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326'672);
        row("Chess960 2", "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 4, 667'366);
        row("Chess960 3", "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", 4, 273'318);
        row("Chess960 4", "1nbbnrkr/p1p1ppp1/3p4/1p3P1p/3Pq2P/8/PPP1P1P1/QNBBNRKR w HFhf - 0 9", 4, 1'171'749);
        row("DFRC start", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAhf - 0 1", 4, 202'136);
        row("DFRC opposite wings", "rkr5/pppppppp/8/8/8/8/PPPPPPPP/5RKR w HFca - 0 1", 5, 5'262'168);
        row("DFRC open files", "1r2k1r1/8/8/8/8/8/8/RK5R w HAgb - 0 1", 4, 41'536);
    }

    void countsLeaves() {
        QFETCH(QByteArray, fen);
        QFETCH(int, depth);
        QTEST(perft(positionOf(fen.toStdString()), depth), "leaves");
    }

    void aMoveIsLegalExactlyIfItIsGenerated() {
        QVERIFY(rc::check([] {
            const Position position = randomGame().back();
            const std::vector<Move> moves = position.legalMoves();
            for (const Square from : Bitboard::all()) {
                for (const Square to : Bitboard::all()) {
                    for (const Move move : {Move{from, to}, Move{from, to, Role::Knight}, Move{from, to, Role::King}})
                        RC_ASSERT(std::ranges::count(moves, move) == (position.isLegal(move) ? 1 : 0));
                }
            }
        }));
    }

    void stalemateIsNoCheckmate() {
        QVERIFY(positionOf("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1").isCheckmate());
        const Position stalemate = positionOf("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
        QVERIFY(stalemate.legalMoves().empty());
        QVERIFY(!stalemate.isCheckmate());
    }
};

SHOAL_SUITE(PerftTest);

} // namespace shoal::chess

#include "perft_test.moc"
