#include "core/insight/counters.h"
#include "tests/insight/match.h"
#include "tests/support/suite.h"

namespace shoal::insight {

class CountersTest : public QObject {
    Q_OBJECT

    void startUnder(const events::Adjudication& rules) {
        m_match = {};
        m_match.tell(events::StartOfTournament{.config = {.adjudication = rules}});
        m_match.start("e4 e5");
    }

    Counters counters(std::optional<int> ply = {}) const {
        return countersOf(m_match.game(), m_match.tournament(), momentOf(m_match.game(), m_match.tournament(), ply));
    }

    testing::Match m_match;

private slots:
    void weighsMaterial() {
        QCOMPARE(materialOf(chess::startFen, {}), (Material{{}, 0}));
        QCOMPARE(materialOf("4k3/1n1b4/8/8/8/8/PP6/R3K3 w - - 0 1", {}), (Material{{"RPP", "BN"}, 1}));
        QCOMPARE(materialOf("4k3/8/8/8/8/8/P7/4K3[Qp] w - - 0 1", "crazyhouse"), (Material{{"Q", ""}}));
    }

    void countsFiftyMovesAndRepetitions() {
        startUnder({});
        m_match.shuffle(2);
        QCOMPARE(counters(), (Counters{.halfmoveClock = 8, .repetitions = 3}));
        QCOMPARE(counters(7), (Counters{.halfmoveClock = 5, .repetitions = 2}));
    }

    void countsDownToADraw() {
        startUnder({.draw = {.firstMove = 2, .moves = 3, .maxPawns = 0.1}});
        QCOMPARE(counters().pliesToDraw, 10);
        m_match.shuffle(2, events::Pawns{0.2});
        QCOMPARE(counters().pliesToDraw, 6);
        m_match.shuffle(1, events::Pawns{-0.1});
        QCOMPARE(counters().pliesToDraw, 2);
        m_match.play("a3", events::Pawns{0}, [](events::BestMove& move) { move.info.pliesToDrawAdjudication = 5; });
        QCOMPARE(counters().pliesToDraw, 5);
        m_match.play("a6");
        QCOMPARE(counters().pliesToDraw, 6);
    }

    void countsDownToAWin() {
        startUnder({.win = {.moves = 2, .minPawns = 5}});
        m_match.playAll("a3 a6 b3", events::Pawns{5});
        QCOMPARE(counters().pliesToWin, 1);
        m_match.play("b6", events::Pawns{-6});
        QCOMPARE(counters().pliesToWin, 1);
        m_match.play("c3", events::MateIn{-9});
        QCOMPARE(counters().pliesToWin, 0);
        m_match.play("c6", events::Pawns{-4.9});
        QCOMPARE(counters().pliesToWin, 4);
    }

    void countsTheMenOnTheBoard() {
        startUnder({.draw = {.enabled = false, .moves = 3}, .tablebase = {true, 6}});
        m_match.playAll("d4 exd4");
        QCOMPARE(counters().menToTablebase, 25);
        QCOMPARE(counters().pliesToDraw, std::nullopt);
    }
};

SHOAL_SUITE(CountersTest);

} // namespace shoal::insight

#include "counters_test.moc"
