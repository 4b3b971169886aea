#include "core/chess/notation.h"
#include "core/chess/variant_san.h"
#include "tests/chess/games.h"
#include "tests/support/suite.h"

namespace shoal::chess {

class VariantSanTest : public QObject {
    Q_OBJECT

    const Lettering m_chess;
    const Lettering m_shogi{.pawn = std::nullopt, .flipped = {{'P', 'G'}, {'L', 'G'}, {'B', 'H'}}};

private slots:
    void writesAndReads_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sans");
        QTest::addColumn<bool>("isShogi");
        QTest::newRow("drops") << "4k3/8/8/8/8/8/4P3/4K3[PN] w - - 0 1" << "P@e4 N@e4 e2e4" << "P@e4 N@e4 e4" << false;
        QTest::newRow("gating") << "4k3/8/8/8/8/8/8/4K2R[H] w K - 0 1" << "e1g1 e1g1h h1e1h h1g1 h1g1h"
                                << "O-O O-O/He1 O-O/Hh1 Rg1 Rg1/H" << false;
        QTest::newRow("gating in 960") << "4k3/8/8/8/8/8/8/RK6[E] w AB - 0 1" << "b1a1 b1a1e a1b1e"
                                       << "O-O-O O-O-O/Eb1 O-O-O/Ea1" << false;
        QTest::newRow("a wide board") << "5k4/10/10/10/10/10/10/R4K3R w KQ - 0 1" << "f1i1 f1c1 f1g1" << "O-O O-O-O Kg1"
                                      << false;
        QTest::newRow("a king's leap") << "4k3/8/8/8/8/8/8/4K3 w - - 0 1" << "e1g1" << "Kg1" << false;
        QTest::newRow("ten ranks") << "R3k4/9/9/9/9/9/9/9/9/R3K4 w - - 0 1" << "a10a5 a1a5 a10b10 a1b1"
                                   << "R10a5 R1a5 Rb10 Rb1" << false;
        QTest::newRow("duck") << "4k3/8/8/3pP3/8/7*/8/4K2R w K d6 0 1" << "e5d6,d6e5 e5e6,e6e5 e5e6,e6a1 e1g1,g1e1"
                              << "exd6,e5 e6,e5 e6,a1 O-O,e1" << false;
        QTest::newRow("a pass") << "4k3/8/8/8/8/8/8/4K3 w - - 0 1" << "e1e1" << "Ke1" << false;
        QTest::newRow("sittuyin") << "4k3/8/8/3P4/8/8/8/4K3[] w - - 0 1" << "d5d5f d5c4f d5d6" << "d5=F d5c4=F d6"
                                  << false;
        QTest::newRow("shogi") << "4k/1p3/+PBG1P/5/K4[P] w - - 0 1" << "b3c4+ b3c4 a3b4 c3b4 e3e4 e3e4+ +P@b1"
                               << "Bc4=H Bc4 Gaxb4 Gcxb4 Pe4 Pe4=G G@b1" << true;
        QTest::newRow("twin drops") << "4k/5/5/5/K4[PL] w - - 0 1" << "+P@b1 +L@b1 L@b1" << "+P@b1 +L@b1 L@b1" << true;
        QTest::newRow("kyoto") << "4k/5/+P4/5/K4[] w - - 0 1" << "a3a4-" << "Ga4=P" << true;
    }

    void writesAndReads() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, sans);
        QFETCH(bool, isShogi);
        const std::string position = fen.toStdString();
        const std::vector<std::string> legal = splitWords(moves.toStdString());
        const VariantSan san(position, legal, isShogi ? m_shogi : m_chess);
        std::vector<std::string> written;
        for (const std::string& move : legal)
            QCOMPARE(san.read(written.emplace_back(san.write(move)) + "+!?").value_or(""), move);
        QCOMPARE(joined(written, " "), sans.toStdString());
    }

    void readsOtherSpellingsButNeverGuesses() {
        const std::vector<std::string> legal = splitWords("e1g1 P@e4 a7a8q b1d2 f3d2 f3e5");
        const VariantSan san("4k3/P7/8/4p3/8/5N2/8/1N2K2R[P] w K - 0 1", legal, m_chess);
        for (const auto& [text, move] :
             {std::pair{"0-0", "e1g1"}, {"@e4", "P@e4"}, {"a8Q", "a7a8q"}, {"Nb1-d2", "b1d2"}, {"Ne5", "f3e5"}})
            QCOMPARE(san.read(text).value_or(""), move);
        for (const char* text : {"Nd2", "e4", "a8", "O-O-O", "Kg1", "Be5", "N", "@", "+", ""})
            QVERIFY2(!san.read(text), text);
    }

    void whatARefereeBabblesIsNoMove() {
        const std::vector<std::string> legal = splitWords("+ @ z99 e1e2");
        QCOMPARE(VariantSan("4k3/8/8/8/8/8/8/4K3[P] w - - 0 1", legal, m_chess).read("Ke2").value_or(""), "e1e2");
    }

    void agreesWithOurOwnRulesOfChess() {
        QVERIFY(rc::check([this] {
            const Position position = randomGame().back();
            const std::string fen = toFen(position);
            std::vector<std::string> legal;
            for (const Move move : position.legalMoves())
                legal.push_back(toUci(position, move));
            const VariantSan san(fen, legal, m_chess);
            for (const std::string& move : legal) {
                std::string own = toSan(position, parseUci(position, move).value());
                RC_ASSERT(san.read(own) == move);
                std::erase_if(own, [](char c) { return c == '+' || c == '#'; });
                RC_ASSERT(san.write(move) == own);
            }
        }));
    }
};

SHOAL_SUITE(VariantSanTest);

} // namespace shoal::chess

#include "variant_san_test.moc"
