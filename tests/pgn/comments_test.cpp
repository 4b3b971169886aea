#include "core/pgn/comments.h"
#include "tests/pgn/imported.h"
#include "tests/support/suite.h"

namespace shoal::pgn {

using namespace testing;
using namespace events;

class CommentsTest : public QObject {
    Q_OBJECT

private slots:
    void evalsTakeWhitesView() {
        const std::vector<std::pair<std::string_view, Eval>> byBlack{{"+0.57/12 0.091s", Pawns{-0.57}},
                                                                     {"-1.5/3", Pawns{1.5}},
                                                                     {"+M5/20 1s", MateIn{-3}},
                                                                     {"-M4/20 1s", MateIn{2}},
                                                                     {"d=3, wv=-0.46,", Pawns{-0.46}},
                                                                     {"d=3, wv=M37,", MateIn{19}},
                                                                     {"wv=-M15", MateIn{-8}},
                                                                     {" [%eval 0.17] ", Pawns{0.17}},
                                                                     {"[%eval #-4]", MateIn{-4}},
                                                                     {"[%eval 250,5]", Pawns{2.5}},
                                                                     {"[%eval 2.50,5]", Pawns{2.5}},
                                                                     {"/0 0.000s", NoEval{}},
                                                                     {"0.5s", NoEval{}},
                                                                     {"1/2 point would do", NoEval{}},
                                                                     {"wv=nan", NoEval{}},
                                                                     {"[%eval inf]", NoEval{}}};
        for (const auto& [comment, eval] : byBlack)
            QVERIFY2(readRemarks({&comment, 1}, chess::Color::Black).eval == eval, std::string(comment).c_str());
    }

    void tcecFiguresReachTheGame() {
        const Imported read("1. e4 {book, mb=+0+0+0+0+0,} e5 {d=27, sd=49, pd=e4, mt=102469, tl=1700531, s=1267775,\n"
                            "n=12989503468, pv=e5 Nf3 Nc6 Ke3 d6, tb=7, h=41.5, wv=0.23, R50=50, mb=+0+0+0+0+0,} *");
        const state::Play& play = playOf(read.game());
        QCOMPARE(play.bookPlies, 1);
        QCOMPARE(play.plies[1].pv(), "e7e5 g1f3 b8c6");
        QCOMPARE(play.plies[1].figures(), (state::Figures{.eval = Pawns{0.23},
                                                          .nodes = 12'989'503'468,
                                                          .tbhits = 7,
                                                          .spent = 102469ms,
                                                          .timeLeft = 1700531ms,
                                                          .nps = 1267775,
                                                          .depth = 27,
                                                          .selectiveDepth = 49,
                                                          .repetitions = 1}));
        QCOMPARE(read.state.tournamentOf(read.game()).start->evalView, EvalView::White);
    }

    void fastchessFiguresReachTheGame() {
        const Imported read("1. d4 {+0.57/12 0.091s, tl=0.929s, latency=0.000s, n=120594, sd=15, nps=1310000, "
                            "hashfull=21, tbhits=2, pv=\"d2d4 g8f6\"} *");
        const state::Play& play = playOf(read.game());
        QCOMPARE(play.plies[0].pv(), "d2d4 g8f6");
        QCOMPARE(play.thinking.white.main.pvSan, "d4 Nf6");
        QCOMPARE(play.plies[0].figures(), (state::Figures{.eval = Pawns{0.57},
                                                          .nodes = 120594,
                                                          .tbhits = 2,
                                                          .spent = 91ms,
                                                          .timeLeft = 929ms,
                                                          .nps = 1310000,
                                                          .depth = 12,
                                                          .selectiveDepth = 15,
                                                          .repetitions = 1}));
    }

    void theTimeControlGivesTheMissingTime() {
        const Imported read("[WhiteTimeControl \"2/10+0.5\"] [BlackTimeControl \"180+2\"]\n"
                            "1. e4 {1s} e5 {[%eval 0.1]} {[%clk 0:02:55]} 2. d4 {0.1/5 2s} *");
        const state::Play& play = playOf(read.game());
        QCOMPARE(play.startClocks, (chess::ByColor<Duration>{10s, 180s}));
        QCOMPARE(play.plies[0].figures().timeLeft, 9500ms);
        QCOMPARE(play.plies[1].figures().spent, 7s);
        QCOMPARE(play.plies[2].figures().timeLeft, 18s);
    }

    void aTimeControlMayHaveSeveralPeriods() {
        const Imported read("[WhiteTimeControl \"1/5400+30:1/600:1800+5\"] [BlackTimeControl \"40/1:30\"]\n"
                            "1. e4 {10s} e5 {1s} 2. d4 {20s} d5 {1s} 3. c4 {6s} *");
        const state::Play& play = playOf(read.game());
        QCOMPARE(play.startClocks, (chess::ByColor<Duration>{5400s, 90s}));
        QCOMPARE(play.plies[0].figures().timeLeft, 6020s);
        QCOMPARE(play.plies[2].figures().timeLeft, 7800s);
        QCOMPARE(play.plies[4].figures().timeLeft, 7799s);
    }

    void repetitionsAreCounted() {
        const Imported read("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *");
        QCOMPARE(playOf(read.game()).plies[6].figures().repetitions, 2);
        QCOMPARE(playOf(read.game()).plies[7].figures().repetitions, 3);
    }

    void remarksAreWrittenAsCommands() {
        QCOMPARE(writeRemarks({.eval = Pawns{0.31}, .depth = 12, .spent = 500ms, .timeLeft = 1min}),
                 "[%eval 0.31,12] [%clk 0:01:00] [%emt 0:00:00.5]");
        QCOMPARE(writeRemarks({.eval = Pawns{-0.001}}), "[%eval 0.00]");
        QCOMPARE(writeRemarks({.eval = MateIn{-3}}), "[%eval #-3]");
        QCOMPARE(writeRemarks({}), "");
    }
};

SHOAL_SUITE(CommentsTest);

} // namespace shoal::pgn

#include "comments_test.moc"
