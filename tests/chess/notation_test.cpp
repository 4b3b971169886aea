#include "core/chess/notation.h"
#include "tests/chess/games.h"
#include "tests/support/suite.h"

namespace shoal::chess {
namespace {

constexpr const char* threeQueens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1";
constexpr const char* bothWings = "r3k2r/1P6/8/8/8/8/8/R3K1NR w KQkq - 0 1";

std::string uciOfSan(std::string_view fen, std::string_view san) {
    const Position position = positionOf(fen);
    const auto move = parseSan(position, san);
    return move ? toUci(position, *move) : "none";
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void spellsAMove_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("uci");
        QTest::addColumn<QString>("san");
        QTest::newRow("piece") << bothWings << "g1f3" << "Nf3";
        QTest::newRow("capture with check") << bothWings << "h1h8" << "Rxh8+";
        QTest::newRow("castling") << bothWings << "e1c1" << "O-O-O";
        QTest::newRow("underpromotion") << bothWings << "b7a8n" << "bxa8=N";
        QTest::newRow("by file") << threeQueens << "e4e1" << "Qee1";
        QTest::newRow("by rank") << threeQueens << "h1e1" << "Q1e1";
        QTest::newRow("by square") << threeQueens << "h4e1" << "Qh4e1";
        QTest::newRow("a pinned rival") << "4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1" << "g1e2" << "Ne2";
        QTest::newRow("en passant") << "4k3/8/8/2Pp4/8/8/8/4K3 w - d6 0 1" << "c5d6" << "cxd6";
        QTest::newRow("mate") << "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" << "a1a8" << "Ra8#";
        QTest::newRow("castling with check") << "5k2/8/8/8/8/8/8/4K2R w K - 0 1" << "e1g1" << "O-O+";
        QTest::newRow("Chess960 castling") << "4k3/8/8/8/8/8/8/RK6 w A - 0 1" << "b1a1" << "O-O-O";
        QTest::newRow("a step to the same square") << "4k3/8/8/8/8/8/8/RK6 w A - 0 1" << "b1c1" << "Kc1";
    }

    void spellsAMove() {
        QFETCH(QString, fen);
        QFETCH(QString, uci);
        QFETCH(QString, san);
        const Position position = positionOf(fen.toStdString());
        QCOMPARE(toSan(position, parseUci(position, uci.toStdString()).value()), san.toStdString());
        QCOMPARE(uciOfSan(fen.toStdString(), san.toStdString()), uci.toStdString());
    }

    void everyLegalMoveSurvivesBothNotations() {
        QVERIFY(rc::check([] {
            for (const Position& position : randomGame()) {
                for (const Move move : position.legalMoves()) {
                    RC_ASSERT(parseUci(position, toUci(position, move)) == move);
                    RC_ASSERT(parseSan(position, toSan(position, move)) == move);
                }
            }
        }));
    }

    void readsLooseSan() {
        QCOMPARE(uciOfSan(bothWings, "0-0-0"), "e1c1");
        QCOMPARE(uciOfSan(bothWings, "b8Q"), "b7b8q");
        QCOMPARE(uciOfSan(bothWings, "Ng1-f3!?"), "g1f3");
        QCOMPARE(uciOfSan(bothWings, "Rh8"), "h1h8");
    }

    void refusesWhatNamesNoOneLegalMove() {
        for (const char* san : {"", "+", "N", "NN", "O-O", "b8", "b8=K", "a8=Q", "Nf3=Q", "Ke3", "Kh1", "Nzf3", "Nf9"})
            QVERIFY2(uciOfSan(bothWings, san) == "none", san);
        QCOMPARE(uciOfSan(threeQueens, "Qe1"), "none");
        QCOMPARE(uciOfSan(threeQueens, "Qhe1"), "none");
        for (const char* uci : {"", "0000", "e1e1", "e1g1", "b7b8", "b7b8k", "b7b8x", "g1f3q", "a8a7", "e1c1q", "i1a1"})
            QVERIFY2(!parseUci(positionOf(bothWings), uci), uci);
    }

    void readsCastlingSpelledEitherWay() {
        const Position position = positionOf(bothWings);
        QCOMPARE(parseUci(position, "e1a1").value(), parseUci(position, "e1c1").value());
    }

    void theKingMayStayPutWhenItCastles() {
        for (const char* fen : {"4k3/8/8/8/8/8/8/6KR w H - 0 1", "4k3/8/8/8/8/8/8/6KR w K - 0 1"}) {
            Position position = positionOf(fen);
            const Move move = parseUci(position, "g1h1").value();
            QCOMPARE(toSan(position, move), "O-O");
            position.play(move);
            QCOMPARE(toFen(position), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
        }
    }

    void aRookThatShieldsItsKingCannotCastle() {
        QVERIFY(!parseUci(positionOf("4k3/8/8/8/8/8/8/qRK5 w B - 0 1"), "c1b1"));
        QVERIFY(parseUci(positionOf("4k3/8/8/8/8/8/8/bRK5 w B - 0 1"), "c1b1"));
    }
};

SHOAL_SUITE(NotationTest);

} // namespace shoal::chess

#include "notation_test.moc"
