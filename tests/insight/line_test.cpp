#include "core/insight/moment.h"
#include "tests/insight/match.h"
#include "tests/support/suite.h"

namespace shoal::insight {
namespace {

std::string spelled(const Line& line) {
    testing::Words words;
    for (int step = 0; step < line.size(); ++step)
        words.push_back(line.textAt(step));
    return joined(words, " ");
}

std::optional<Agreement> agreementAfter(std::string_view played, std::string_view searched) {
    testing::Match match;
    match.start();
    match.play(played);
    match.think(searched);
    return momentOf(match.game(), match.tournament()).agreement;
}

} // namespace

class LineTest : public QObject {
    Q_OBJECT

private slots:
    void endsBeforeAnIllegalMove() {
        QCOMPARE(spelled(Line(chess::startFen, {}, 0, {"f2f3 e7e5 g2g4 d8h4 a2a3"})), "f3 e5 g4 Qh4#");
        QCOMPARE(spelled(Line(chess::startFen, {}, 0, {"e2e4 e2e4 g1f3"})), "e4");
    }

    void readsSanWhereThereAreNoCoordinates() {
        const Line line("r3k3/8/8/8/8/8/8/4K2R b Kq - 0 3", {}, 5, {.san = "3.... 0-0-0 4.0-0"});
        QCOMPARE(spelled(line), "O-O-O O-O");
        QCOMPARE(line.uciAt(1), "e1g1");
        QCOMPARE(line.numberAt(1), 7);
    }

    void keepsAVariantsSpelling() {
        const Line line(chess::startFen, "crazyhouse", 0, {"e2e4 N@f6 P@e5", "1. e4 N@f6"});
        QCOMPARE(spelled(line), "e4 N@f6 P@e5");
        QVERIFY(!line.positionAfter(1));
    }

    void isCutAtItsLimit() {
        std::string moves;
        for (int time = 0; time < 1000; ++time)
            moves += "g1f3 g8f6 f3g1 f6g8 ";
        for (const char* variant : {"", "atomic"})
            QCOMPARE(Line(chess::startFen, variant, 0, {moves}).size(), Line::longest);
    }

    void agreesOnTheCommonStart() {
        QCOMPARE(agreementAfter("e4 e5 Nf3 Nc6", "e5 Nf3 Nf6"), (Agreement{2, true}));
        QCOMPARE(agreementAfter("e4 e5", "c5 Nf3"), (Agreement{0, true}));
        QCOMPARE(agreementAfter("e4 e5", "e5 Nf3"), (Agreement{1, false}));
        QCOMPARE(agreementAfter("e4", "e5"), (Agreement{0, false}));
        QCOMPARE(agreementAfter("e4 e5", ""), std::nullopt);
    }

    void comparesNothingIfAnotherMoveWasPlayed() {
        testing::Match match;
        match.start();
        match.play("e4", {}, [](events::BestMove& move) { move.info.pvUci = "d2d4 e7e5"; });
        match.think("e5");
        const Moment moment = momentOf(match.game(), match.tournament());
        QCOMPARE(moment.agreement, std::nullopt);
        QCOMPARE(moment.thoughts.white.next, std::nullopt);
    }

    void seesTheLastTransposition() {
        QCOMPARE(agreementAfter("d4 Nf6 c4 e6 Nc3 Bb4", "e6 c4 Nf6 Nc3 d5"), (Agreement{0, true, {{4, 4}}}));
        QCOMPARE(agreementAfter("d4 e6 e3 Be7 e4 Bd6 a3", "e6 e4 Bd6 h3"), (Agreement{1, true, {{5, 3}}}));
    }
};

SHOAL_SUITE(LineTest);

} // namespace shoal::insight

#include "line_test.moc"
