#include "core/chess/diagram.h"
#include "core/chess/variant.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal::chess {

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheLargestBoard() {
        const Diagram diagram = Diagram::parse("11k/12/12/12/12/12/12/12/1c10/K10A b - - 0 1").value();
        QCOMPARE(diagram.files(), 12);
        QCOMPARE(diagram.ranks(), 10);
        QCOMPARE(diagram.turn(), Color::Black);
        QVERIFY((diagram.at({11, 9}) == Figure{'K', Color::Black}));
        QVERIFY((diagram.at({1, 1}) == Figure{'C', Color::Black}));
        QVERIFY((diagram.at({11, 0}) == Figure{'A', Color::White}));
        QVERIFY(!diagram.at({10, 0}));
        QVERIFY(!diagram.pockets());
    }

    void knowsItsEdges() {
        const Diagram dobutsu = Diagram::parse("gle/1c1/1C1/ELG[-] w 0 1").value();
        QVERIFY(dobutsu.contains({2, 3}));
        for (const Place outside : {Place{3, 0}, Place{0, 4}, Place{-1, 0}, Place{0, -1}})
            QVERIFY(!dobutsu.contains(outside));
    }

    void readsPromotionsWallsAndAlicesSecondBoard() {
        using enum Figure::Promotion;
        const Diagram diagram = Diagram::parse("k4/+pQ~*|n1/4K w").value();
        QVERIFY((diagram.at({0, 1}) == Figure{'P', Color::Black, Flipped}));
        QVERIFY((diagram.at({1, 1}) == Figure{'Q', Color::White, Replaced}));
        QVERIFY(diagram.at({2, 1}).value().isWall());
        QVERIFY((diagram.at({3, 1}) == Figure{'N', Color::Black, None, true}));
    }

    void readsPocketsInBothForms() {
        const std::vector<Figure> held{{'N', Color::White}, {'P', Color::Black}};
        QVERIFY(Diagram::parse("4k3/8/8/8/8/8/8/4K3[Np] w").value().pockets() == held);
        QVERIFY(Diagram::parse("4k3/8/8/8/8/8/8/4K3/Np w").value() ==
                Diagram::parse("4k3/8/8/8/8/8/8/4K3[Np] w").value());
        for (const char* empty : {"4k3/8/8/8/8/8/8/4K3[] w", "4k3/8/8/8/8/8/8/4K3[-] w", "4k3/8/8/8/8/8/8/4K3/ w"})
            QVERIFY2(Diagram::parse(empty).value().pockets() == std::vector<Figure>(), empty);
    }

    void shogisLastRankIsNoPocket() {
        const auto shogi = Diagram::parse("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w").value();
        QCOMPARE(shogi.ranks(), 9);
        QVERIFY(!shogi.pockets());
    }

    void comparesBoardsWithoutTheirMarks() {
        const Diagram diagram = Diagram::parse("k2/1Q~1/2K[p] w").value();
        QVERIFY(diagram.showsSameBoardAs(Diagram::parse("k2/1Q1/2K w").value()));
        for (const char* other : {"k2/1q1/2K w", "k2/1Q1/2K b", "k2/3/2K w", "k3/1Q2/2K1 w"})
            QVERIFY2(!diagram.showsSameBoardAs(Diagram::parse(other).value()), other);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " " << "is empty";
        QTest::newRow("too wide") << "12k w" << "limit of 12";
        QTest::newRow("too high") << "1/1/1/1/1/1/1/1/1/1/1 w" << "limit is 10";
        QTest::newRow("ragged") << "k2/4/2K w" << "rank 2 has 4 squares";
        QTest::newRow("a rank left out") << "k2//2K w" << "rank 2 is empty";
        QTest::newRow("no piece") << "k2/1?1/2K w" << "rank 2 holds";
        QTest::newRow("a mark alone") << "k2/3+/2K w" << "rank 2 holds";
        QTest::newRow("a gap of none") << "k2/0/2K w" << "rank 2 holds";
        QTest::newRow("counted pockets") << "k2/2K[2p] w" << "\"2p\"";
        QTest::newRow("no turn") << "k2/2K" << "side to move";
    }

    void refusesWithTheCause() {
        QFETCH(QString, fen);
        QFETCH(QString, cause);
        SHOAL_CONTAINS(testing::errorOf(Diagram::parse(fen.toStdString())), cause.toStdString());
    }

    void anyTextIsRefusedOrWithinTheLimits() {
        QVERIFY(rc::check([] {
            const auto board = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("kP0129//[]+~*|-")));
            for (std::size_t length = 0; length <= board.size(); ++length) {
                if (const auto diagram = Diagram::parse(board.substr(0, length) + " w"))
                    RC_ASSERT(diagram->contains({0, 0}) && !diagram->contains({12, 0}) && !diagram->contains({0, 10}));
            }
        }));
    }

    void findsThePlacesOfAnyVariantsMove() {
        QVERIFY((placesOf("h10g8") == MovePlaces{Place{7, 9}, Place{6, 7}}));
        QVERIFY((placesOf("b8b9+") == MovePlaces{Place{1, 7}, Place{1, 8}}));
        QVERIFY((placesOf("b2b3,b3c4") == MovePlaces{Place{1, 1}, Place{1, 2}}));
        QVERIFY((placesOf("+P@c3") == MovePlaces{std::nullopt, Place{2, 2}}));
        for (const char* none : {"", "0000", "(none)", "e2", "N@"})
            QVERIFY2(placesOf(none) == MovePlaces(), none);
    }

    void findsTheFieldsInAnyDialect() {
        const FenFields checks(" k/K b Kq e3 3+2 4 12\r\n");
        QVERIFY(checks.board == "k/K" && checks.turn == Color::Black && checks.rights == "Kq" &&
                checks.checks == "3+2");
        QVERIFY(checks.halfmoveClock == 4 && checks.moveNumber == 12 && !checks.countingLimit);
        QVERIFY(checks.position == "k/K b Kq e3 3+2");
        const FenFields makruk("k/K w - 128 7 60");
        QVERIFY(makruk.countingLimit == 128 && makruk.halfmoveClock == 7 && makruk.position == "k/K w - 128");
        const FenFields lichess("k/K w - - 4 12 +1+0");
        QVERIFY(lichess.checks == "+1+0" && lichess.halfmoveClock == 4 && lichess.moveNumber == 12);
        const FenFields epd("k/K w - -");
        QVERIFY(!epd.halfmoveClock && epd.moveNumber == 1 && epd.position == "k/K w - -");
    }

    void knowsChessUnderEachOfItsNames() {
        for (const char* name : {"", "Standard", "normal", "From Position"})
            QVERIFY2(rulesetOf(name) == Ruleset::Chess && !variantNamed(name), name);
        for (const char* name : {"Chess960", "chess 960", "fischerandom", "FRC"})
            QVERIFY2(rulesetOf(name) == Ruleset::Chess960 && variantNamed(name) == "chess960", name);
        QVERIFY(rulesetOf("crazyhouse960") == Ruleset::Other && variantNamed("Three-check") == "3check");
    }

    void countsPliesInAnyDialect() {
        QCOMPARE(plyOf("k/K w KQkq - 0 1"), 0);
        QCOMPARE(plyOf("k/K b - - 3+3 4 12"), 23);
        QCOMPARE(plyOf("k/K w - - 4 12 +1+0"), 22);
        QCOMPARE(plyOf("k/K[] b 0 2"), 3);
        QCOMPARE(plyOf("k/K b"), 1);
        QCOMPARE(plyOf(""), 0);
    }
};

SHOAL_SUITE(DiagramTest);

} // namespace shoal::chess

#include "diagram_test.moc"
