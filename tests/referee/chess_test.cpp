#include "core/chess/notation.h"
#include "tests/chess/games.h"
#include "tests/referee/board.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

namespace shoal::referee {

class ChessTest : public QObject {
    Q_OBJECT

    static Board usual(const std::string& fen = {}) { return Board({}, fen); }
    static Board chess960(const std::string& fen) { return Board({.chess960 = true}, fen); }

    static std::string checked(const Board& board, std::string_view line) {
        const LineCheck found = board->check(line).value();
        return fmt::format("{}|{}|{}", found.legalMoves, found.ending ? describe(*found.ending) : "", found.stray);
    }

private slots:
    void endsAGameOnItsLastMoveAndNoSooner_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("ending");
        const QString fifty = "1/2-1/2 fifty-move rule";
        const QString material = "1/2-1/2 insufficient material";
        const QString repetition = "1/2-1/2 threefold repetition";
        QTest::newRow("Black mates") << "" << "f2f3 e7e5 g2g4 d8h4" << "0-1 checkmate";
        QTest::newRow("stalemate") << "7k/8/6K1/8/8/8/8/5Q2 w" << "f1f7" << "1/2-1/2 stalemate";
        QTest::newRow("fifty moves") << "7k/8/6K1/8/8/8/8/R7 w - - 99 80" << "a1a2" << fifty;
        QTest::newRow("mate on the last move") << "7k/8/6K1/8/8/8/8/R7 w - - 99 80" << "a1a8" << "1-0 checkmate";
        QTest::newRow("fifty moves before stalemate") << "7k/8/6K1/8/8/8/8/5Q2 w - - 99 80" << "f1f7" << fifty;
        QTest::newRow("a lost right resets nothing") << "4k3/8/8/8/8/8/8/4K2R w K - 98 80" << "h1h2 e8e7" << fifty;
        QTest::newRow("a pawn resets the clock") << "4k3/8/8/8/8/8/4P3/4K3 w - - 99 80" << "e2e3" << "";
        QTest::newRow("bare kings") << "4k3/8/8/8/8/8/4p3/4K3 w" << "e1e2" << material;
        QTest::newRow("one knight") << "4k1n1/8/8/8/8/8/4p3/4K3 w" << "e1e2" << material;
        QTest::newRow("like bishops") << "4kb2/8/8/8/8/8/4p3/2B1K3 w" << "e1e2" << material;
        QTest::newRow("one side's like bishops") << "4k3/8/8/8/8/B7/4p3/2B1K3 w" << "e1e2" << material;
        QTest::newRow("unlike bishops") << "2b1k3/8/8/8/8/8/4p3/2B1K3 w" << "e1e2" << "";
        QTest::newRow("two knights") << "4k3/8/8/8/8/8/4p3/1N2K1N1 w" << "e1e2" << "";
        QTest::newRow("repetition") << "" << "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8" << repetition;
        QTest::newRow("castling rights differ")
            << "4k3/8/8/8/8/8/8/4K2R w K" << "h1h2 e8e7 h2h1 e7e8 h1h2 e8e7 h2h1 e7e8 h1h2" << repetition;
        QTest::newRow("a pinned pawn hides no repetition")
            << "4k3/3p4/8/K1P4r/8/8/8/8 b" << "d7d5 a5a6 e8e7 a6a5 e7e8 a5a6 e8e7 a6a5 e7e8" << repetition;
        QTest::newRow("a free pawn does")
            << "4k3/3p4/8/K1P5/8/8/8/8 b" << "d7d5 a5a6 e8e7 a6a5 e7e8 a5a6 e8e7 a6a5 e7e8 a5a6" << repetition;
    }

    void endsAGameOnItsLastMoveAndNoSooner() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, ending);
        const Board board = usual(fen.toStdString());
        for (const std::string& move : splitWords(moves.toStdString())) {
            QCOMPARE(board.ending(), "");
            board.play(move);
        }
        QCOMPARE(board.ending(), ending.toStdString());
    }

    void knowsWhoCouldStillMate_data() {
        QTest::addColumn<QString>("men");
        QTest::addColumn<bool>("could");
        QTest::newRow("bare king") << "q7/8" << false;
        QTest::newRow("pawn") << "8/P7" << true;
        QTest::newRow("knight, with a pawn's help") << "p7/N7" << true;
        QTest::newRow("knight, with a rook's help") << "r7/N7" << true;
        QTest::newRow("knight against queen") << "q7/N7" << false;
        QTest::newRow("two knights") << "8/NN6" << true;
        QTest::newRow("bishop against rook") << "r7/B7" << false;
        QTest::newRow("bishop against knight") << "n7/B7" << true;
        QTest::newRow("like bishops") << "1b5r/B7" << false;
        QTest::newRow("unlike bishops") << "b7/B7" << true;
    }

    void knowsWhoCouldStillMate() {
        QFETCH(QString, men);
        QFETCH(bool, could);
        QCOMPARE(usual("6k1/8/8/" + men.toStdString() + "/8/8/6K1 w")->couldWin(chess::Color::White), could);
    }

    void castlesInChess960() {
        for (const std::string right : {"H", "K"}) {
            const Board board = chess960("4k3/8/8/8/8/8/8/6KR w " + right + " - 0 1");
            QCOMPARE(board->fen(), "4k3/8/8/8/8/8/8/6KR w H - 0 1");
            QCOMPARE(board.play("g1h1"), "O-O");
            QCOMPARE(board->fen(), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
        }
        QVERIFY(!chess960("4k3/8/8/8/8/8/8/qRK5 w B - 0 1")->fromUci("c1b1"));
    }

    void takesOnlyTheProtocolsSpelling() {
        const std::string fen = "4k3/P7/8/8/8/8/8/4K2R w K - 0 1";
        for (const char* move : {"a7a8Q", "a7a8", "A7A8q", "a7a8k", "e1h1", "e1g1 ", "O-O", "0000", ""})
            QVERIFY2(!usual(fen)->fromUci(move), move);
        QCOMPARE(usual(fen).play("a7a8q"), "a8=Q+");
        QCOMPARE(usual(fen)->fromSan("O-O").value(), "e1g1");
        QCOMPARE(chess960(fen)->fromSan("O-O").value(), "e1h1");
        QVERIFY(!chess960(fen)->fromUci("e1g1"));
    }

    void rewritesAFen() {
        QCOMPARE(usual("4k3/8/8/8/4P3/8/8/4K2R b H e3")->fen(), "4k3/8/8/8/4P3/8/8/4K2R b K - 0 1");
        QCOMPARE(chess960("1r2k1r1/8/8/8/8/8/8/RK3R2 w KQkq - 3 9")->fen(), "1r2k1r1/8/8/8/8/8/8/RK3R2 w FAgb - 3 9");
        QCOMPARE(usual()->fen(), usual()->usualStart());
    }

    void refusesRightsThatTheGameLacks() {
        const auto refusal = [](const char* fen) { return testing::errorOf(QCoro::waitFor(usual()->setUp(fen))); };
        SHOAL_CONTAINS(refusal("4k3/8/8/8/8/8/4P3/4K3 w K - 0 1"), "castling right K");
        SHOAL_CONTAINS(refusal("4k3/8/8/8/8/8/8/6KR w K - 0 1"), "Chess960");
    }

    void checksALineWithoutPlayingIt() {
        const Board board = usual();
        QCOMPARE(checked(board, ""), "0||");
        QCOMPARE(checked(board, "e2e4  e7e5"), "2||");
        QCOMPARE(checked(board, "e2e4 e2e4 e7e5"), "1||e2e4");
        QCOMPARE(checked(board, "f2f3 e7e5 g2g4 d8h4"), "4|checkmate|");
        QCOMPARE(checked(board, "f2f3 e7e5 g2g4 d8h4 a2a3"), "4|checkmate|a2a3");
        QCOMPARE(board.sanOf("e2e4 d7d5 e4d5 e4d5 g8f6"), "e4 d5 exd5");
        board.play("g1f3 g8f6 f3g1 f6g8 g1f3");
        QCOMPARE(checked(board, "g8f6 f3g1 f6g8 e2e4"), "3|threefold repetition|e2e4");
        QCOMPARE(board->occurrences(), 2);
        QCOMPARE(checked(usual("7k/8/8/8/8/8/8/KR6 w - - 99 80"), "a1a2 h8h7"), "1|fifty-move rule|h8h7");
        QCOMPARE(checked(usual("7k/8/8/8/8/8/8/K7 w"), "a1a2 h8h7"), "2||");
    }

    void agreesWithTheListOfMoves() {
        QVERIFY(rc::check([] {
            for (const chess::Position& position : chess::randomGame())
                RC_ASSERT(position.hasLegalMove() == !position.legalMoves().empty());
        }));
    }
};

SHOAL_SUITE(ChessTest);

} // namespace shoal::referee

#include "chess_test.moc"
