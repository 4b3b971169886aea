#include "core/base/files.h"
#include "core/chess/diagram.h"
#include "core/uci/fairy.h"
#include "tests/referee/board.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/uci/engines.h"

#include <QTemporaryDir>

namespace shoal::referee {

class VariantTest : public QObject {
    Q_OBJECT

    static std::string refusalOf(const Rules& rules) { return testing::errorOf(QCoro::waitFor(appoint(rules))); }

    static QString repeated(const QString& moves, int times) { return (moves + ' ').repeated(times); }

    QString rulesFile(std::string_view text) {
        const QString path = m_folder.filePath("my rules: 2.ini");
        if (const Result<> written = writeAtomically(path, text); !written)
            throw std::runtime_error(written.error().message);
        return path;
    }

    QTemporaryDir m_folder;

private slots:
    void endsAGameOnItsLastMoveAndNoSooner_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("ending");
        QTest::newRow("mate") << "crazyhouse" << "" << "f2f3 e7e5 g2g4 d8h4" << "0-1 checkmate";
        QTest::newRow("stalemate") << "nocastle" << "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1" << "f1f7" << "1/2-1/2 stalemate";
        QTest::newRow("antichess") << "antichess" << "8/8/8/8/8/8/r7/R7 w - - 0 1" << "a1a2"
                                   << "0-1 the loss of all men";
        QTest::newRow("antichess, blocked")
            << "antichess" << "8/8/8/8/p7/8/P7/8 w - - 0 1" << "a2a3" << "0-1 stalemate";
        QTest::newRow("hill") << "kingofthehill" << "8/8/4k3/8/8/8/8/K7 b - - 0 1" << "e6e5"
                              << "0-1 a king on the hill";
        QTest::newRow("three checks") << "3check" << "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" << "a1a8 e8e7 a8a7 e7e6 a7a6"
                                      << "1-0 the number of checks";
        QTest::newRow("race") << "racingkings" << "8/7k/8/K7/8/8/8/8 b - - 0 1" << "h7h8 a5a6"
                              << "0-1 the race to the last rank";
        QTest::newRow("dead heat") << "racingkings" << "8/K6k/8/8/8/8/8/8 w - - 0 1" << "a7a8 h7h8"
                                   << "1/2-1/2 the race to the last rank";
        QTest::newRow("threefold") << "crazyhouse" << "" << repeated("g1f3 g8f6 f3g1 f6g8", 2)
                                   << "1/2-1/2 threefold repetition";
        QTest::newRow("a repetition from long ago")
            << "nocastle" << "7k/7r/8/8/8/8/R7/K7 w - - 0 1"
            << repeated("a2b2 h7g7 b2c2 g7f7 c2d2 f7e7 d2d3 e7e6 d3d4 e6e5 d4c4 e5f5 c4a4 f5h5 a4a2 h5h7", 2)
            << "1/2-1/2 threefold repetition";
        QTest::newRow("fifty moves") << "nocastle" << "7k/8/8/8/8/8/8/KR6 w - - 98 80" << "a1a2 h8h7"
                                     << "1/2-1/2 fifty-move rule";
        QTest::newRow("seventy moves") << "shatranj" << "6rk/8/8/8/8/8/8/KR6 w - - 138 80" << "a1a2 h8h7"
                                       << "1/2-1/2 70 moves without progress";
        QTest::newRow("counting") << "makruk" << "7k/8/8/8/8/8/8/KR6 w - 32 31 80" << "a1a2 h8h7"
                                  << "1/2-1/2 the counting rule";
        QTest::newRow("sennichite") << "shogi" << "" << repeated("h2g2 b8c8 g2h2 c8b8", 3)
                                    << "1/2-1/2 4-fold repetition";
        QTest::newRow("shogi's perpetual check")
            << "shogi" << "8k/9/9/9/9/9/9/9/K6R1[] w - - 0 1" << repeated("h1i1 i9h9 i1h1 h9i9", 3)
            << "0-1 the rule against perpetual check";
        QTest::newRow("a pawn drop mates") << "shogi" << "7nk/9/7G1/9/9/9/9/9/K8[P] w - - 0 1" << "P@i8"
                                           << "0-1 a forbidden mate with a dropped pawn";
        QTest::newRow("xiangqi's perpetual check")
            << "xiangqi" << "4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1" << repeated("a9a10 e10e9 a10a9 e9e10", 2)
            << "0-1 the rule against perpetual check";
        QTest::newRow("xiangqi's stalemate") << "xiangqi" << "3k5/9/R8/9/9/9/9/9/9/4K4 w - - 0 1" << "a8a9"
                                             << "1-0 stalemate";
        QTest::newRow("two passes") << "janggi" << "" << "e2e2 e9e9" << "0-1 two passes";
    }

    void endsAGameOnItsLastMoveAndNoSooner() {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, ending);
        const Board board({.variant = variant.toStdString()}, fen.toStdString());
        for (const std::string& move : splitWords(moves.toStdString())) {
            QCOMPARE(board.ending(), "");
            board.play(move);
        }
        QCOMPARE(board.ending(), ending.toStdString());
    }

    void namesMenAsTheVariantDoes_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("san");
        QTest::newRow("drops") << "crazyhouse" << "e2e4 d7d5 e4d5 d8d5 P@e4 P@e7x" << "e4 d5 exd5 Qxd5 P@e4";
        QTest::newRow("marks") << "crazyhouse" << "e2e4 f7f5 d1h5 g7g6 h5g6" << "e4 f5 Qh5+ g6 Qxg6+";
        QTest::newRow("mate") << "crazyhouse" << "f2f3 e7e5 g2g4 d8h4" << "f3 e5 g4 Qh4#";
        QTest::newRow("shogi") << "shogi" << "c3c4 g7g6 b2h8+ a7a6 h8g9" << "Pc4 Pg6 Bxh8=H Pa6 Hxg9";
        QTest::newRow("xiangqi") << "xiangqi" << "h3e3 h10g8 c1a3 a7a6" << "Che3 Hg8 Ea3 Pa6";
        QTest::newRow("gating") << "seirawan" << "g1f3h b8c6e" << "Nf3/H Nc6/E";
    }

    void namesMenAsTheVariantDoes() {
        QFETCH(QString, variant);
        QFETCH(QString, moves);
        QFETCH(QString, san);
        const Board board({.variant = variant.toStdString()});
        QCOMPARE(board.sanOf(moves.toStdString()), san.toStdString());
        QCOMPARE(board->fen(), board->usualStart());
        QCOMPARE(board.playSan(san.toStdString()), san.toStdString());
    }

    /// The referee shows the engine only the last moves of a game.
    void keepsUpWithTheWholeGame() {
        uci::Engine engine(uci::Command{.program = uci::findInstalled("fairy-stockfish").value()});
        uci::await(engine.identify());
        std::minstd_rand random(1);
        for (const std::string& variant :
             splitWords("3check antichess cambodian capahouse clobber grand janggi kyotoshogi "
                        "makruk placement seirawan shogi shouse sittuyin xiangqi")) {
            const Board board({.variant = variant});
            std::vector<std::string> moves;
            while (moves.size() < 80 && !board->ending()) {
                const std::vector<std::string> legal = board->legalMoves();
                const std::string& move = moves.emplace_back(legal[random() % legal.size()]);
                const std::string san = board.sanOf(move);
                QVERIFY2(board->fromSan(san) == move, fmt::format("{} for {} in {}", san, move, board->fen()).c_str());
                board.play(move);
            }
            QVERIFY(engine.set("UCI_Variant", variant));
            engine.setPosition(board->usualStart(), moves);
            engine.send("d");
            QCOMPARE(board->fen(), uci::fairy::fensIn(uci::await(engine.sync())).back());
        }
    }

    void takesOnlyListedMoves() {
        const Board board({.variant = "crazyhouse"});
        for (const char* move : {"e2e5", "E2E4", "P@e4", "e2e4 e7e5", "0000", ""})
            QVERIFY2(!board->fromUci(move), move);
        SHOAL_CONTAINS(testing::errorOf(QCoro::waitFor(board->play("e2e5"))), "illegal");
        board.play("e2e4 d7d5 e4d5 g8f6");
        QCOMPARE(board->turn(), chess::Color::White);
        QCOMPARE(board->moveNumber(), 3);
        QCOMPARE(board->halfmoveClock(), 1);
        QCOMPARE(board->pieces(), 31);
        QCOMPARE(board->occurrences(), 1);
    }

    void refusesAnUnsoundFen_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("cause");
        QTest::newRow("junk") << "hello" << "side to move";
        QTest::newRow("size") << "4k4/9/9/9/4K4 w" << "9 by 5";
        QTest::newRow("piece") << "4k3/8/8/8/8/8/8/Z3K3[] w - - 0 1" << "no piece Z";
        QTest::newRow("flipped piece") << "4k3/8/8/8/8/8/8/+R3K3[] w - - 0 1" << "no piece +R";
        QTest::newRow("pocket") << "4k3/8/8/8/8/8/8/4K3[z] w - - 0 1" << "no piece Z";
        QTest::newRow("no rook") << "4k3/8/8/8/8/8/4P3/4K3[] w K - 0 1" << "castling right K";
        QTest::newRow("moves") << "4k3/8/8/8/8/8/8/4K3[] w - - moves e1e2" << "follows the last field";
        QTest::newRow("king can be taken") << "4k2R/8/8/8/8/8/8/4K3[] w - - 0 1" << "not to move is in check";
        QTest::newRow("over") << "7k/5Q2/6K1/8/8/8/8/8[] b - - 0 1" << "game is over";
    }

    void refusesAnUnsoundFen() {
        QFETCH(QString, fen);
        QFETCH(QString, cause);
        const Board board({.variant = "crazyhouse"});
        SHOAL_CONTAINS(testing::errorOf(QCoro::waitFor(board->setUp(fen.toStdString()))), cause);
        QCOMPARE(board.play("e2e4"), "e4");
    }

    void followsCustomRules() {
        const QString file = rulesFile("[other:chess]\nnoSuchRule = true\n"
                                       "[short:chess]\nnMoveRule = 2\n"
                                       "[mine:short]\npawn = -\nshogiPawn = p\n");
        const Board board({.variant = "mine", .variantsFile = file});
        QCOMPARE(board.play("e2e3 g8f6 g1f3"), "Pe3 Nf6 Nf3");
        QCOMPARE(board.ending(), "");
        board.play("b8c6");
        QCOMPARE(board.ending(), "1/2-1/2 2 moves without progress");
    }

    void namesWhyItCannotReferee() {
        SHOAL_CONTAINS(refusalOf({.variant = "Shogi"}), "does not know the variant Shogi");
        SHOAL_CONTAINS(refusalOf({.variant = "mine", .variantsFile = m_folder.filePath("absent.ini")}), "absent.ini");
        SHOAL_CONTAINS(refusalOf({.variant = "mine", .variantsFile = rulesFile("[mine:chess]\ncastlin = false\n")}),
                       "castlin");
        SHOAL_CONTAINS(refusalOf({.variant = "mine", .variantsFile = rulesFile("[mine:chass]\n")}), "no variant chass");
        SHOAL_CONTAINS(refusalOf({.variant = "shogi", .referee = uci::findInstalled("stockfish").value()}),
                       "does not know the variant shogi");
        SHOAL_CONTAINS(refusalOf({.variant = "shogi", .referee = "exit 3"}), "status 3");
    }
};

SHOAL_SUITE(VariantTest);

} // namespace shoal::referee

#include "variant_test.moc"
