#include "core/base/text.h"
#include "core/uci/fairy.h"
#include "core/uci/search.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <random>

namespace shoal::uci {
namespace {

using chess::Centipawns;
using chess::Score;

Verdict verdictOf(std::initializer_list<std::string_view> lines) {
    Verdict verdict;
    for (const std::string_view line : lines) {
        if (const auto info = parseInfo(line))
            verdict.take(*info);
        else
            verdict.takeMove(line);
    }
    return verdict;
}

Option optionOf(std::string_view line) {
    Identity identity;
    identity.read(line);
    return identity.options.at(0);
}

} // namespace

class LinesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFieldOfAnInfoLine() {
        const Info info = parseInfo("info depth 9 seldepth 12 multipv 2 score mate -3 upperbound wdl 0 10 990 nodes 7 "
                                    "nps 70 hashfull 5 tbhits 1 time 100 pv N@f7 h10g8 b2b3,b3c4")
                              .value();
        QVERIFY(info.depth == 9 && info.seldepth == 12 && info.multipv == 2);
        QVERIFY(info.score == Score(chess::MateIn{-3}) && info.bound == Bound::Upper);
        QVERIFY((info.wdl == Wdl{0, 10, 990}));
        QVERIFY(info.effort.nodes == 7 && info.effort.nps == 70 && info.effort.time == 100ms);
        QVERIFY(info.effort.hashfull == 5 && info.effort.tbhits == 1);
        QCOMPARE(info.pv, "N@f7 h10g8 b2b3,b3c4");
    }

    void readsDoubledSpacesGapsAndHugeCounts() {
        const Info info = parseInfo(" info  depth  3\tscore cp  +8 nodes 5000000000 nps 3000000000 pv ").value();
        QVERIFY(info.depth == 3 && !info.seldepth && info.score == Score(Centipawns{8}));
        QCOMPARE(info.effort.nodes.value(), 5000000000);
        QCOMPARE(info.effort.nps.value(), 3000000000);
        QCOMPARE(info.pv, "");
    }

    void aFieldSwallowsNoOther() {
        const Info info = parseInfo("info depth seldepth 4 pv e2e4  e7e5 nodes 9 string score cp 5").value();
        QVERIFY(!info.depth && info.seldepth == 4 && info.effort.nodes == 9 && !info.score);
        QCOMPARE(info.pv, "e2e4 e7e5");
        QCOMPARE(info.text, "score cp 5");
        QVERIFY(parseInfo("info score depth 7").value().depth == 7);
        QVERIFY(!parseInfo("information depth 1"));
    }

    void theOrderOfFieldsDoesNotMatter() {
        QVERIFY(rc::check([](unsigned seed) {
            std::vector<std::string> fields{"depth 5", "score cp -7", "pv e2e4 e7e5", "nodes 9", "currmove a2a3"};
            std::ranges::shuffle(fields, std::minstd_rand(seed));
            const Info info = parseInfo("info " + joined(fields, " ")).value();
            RC_ASSERT(info.depth == 5 && info.score == Score(Centipawns{-7}) && info.effort.nodes == 9);
            RC_ASSERT(info.pv == "e2e4 e7e5");
        }));
    }

    void theVerdictIsTheMainLinesExactScore() {
        const Score expected = Centipawns{30};
        QVERIFY(verdictOf({"info multipv 1 score cp 30", "info multipv 2 score cp -700"}).line->score == expected);
        QVERIFY(verdictOf({"info score cp 30", "info score mate 9 lowerbound"}).line->score == expected);
        QVERIFY(verdictOf({"info score cp 90 lowerbound", "info score cp 30"}).line->score == expected);
    }

    void onlyBoundsGiveTheLast() {
        const Verdict verdict = verdictOf({"info score cp 9 lowerbound", "info score cp 2 upperbound"});
        QVERIFY(verdict.line->score == Score(Centipawns{2}) && verdict.line->bound == Bound::Upper);
    }

    void theTotalsComeFromTheLatestLineAndThePvFromTheScored() {
        const Verdict verdict =
            verdictOf({"info score cp 1 nodes 10 time 2 pv e2e4 e7e5", "info score cp 9 lowerbound nodes 99 pv d2d4"});
        QVERIFY(verdict.effort.nodes == 99 && verdict.effort.time == 2ms);
        QCOMPARE(verdict.line->pv, "e2e4 e7e5");
    }

    void bestmoveEndsASearch() {
        QCOMPARE(verdictOf({"bestmove  e2e4 ponder e7e5"}).bestMove.value(), "e2e4");
        for (const char* none : {"bestmove (none)", "bestmove 0000", "bestmove"}) {
            Verdict verdict;
            QVERIFY2(verdict.takeMove(none) && !verdict.bestMove, none);
        }
        QVERIFY(!Verdict().takeMove("info string bestmove e2e4"));
    }

    void limitsCombine() {
        QCOMPARE((Limits{500ms, 5000000000, 13, Clocks{1s, 2s, 3s, 4s, 5}}.goCommand()),
                 "go movetime 500 nodes 5000000000 depth 13 wtime 1000 btime 2000 winc 3000 binc 4000 movestogo 5");
        QCOMPARE((Limits{.clocks = Clocks{1s, 2s}, .isPonder = true}.goCommand()), "go ponder wtime 1000 btime 2000");
    }

    void namesAndValuesOfOptionsMayHoldSpaces() {
        const Option combo = optionOf("option name Null Move type combo default Fail High var Always var Fail High");
        QCOMPARE(combo.name, "Null Move");
        QCOMPARE(std::get<Option::Combo>(combo.type).initial, "Fail High");
        QCOMPARE(combo.spell("fail high").value(), "Fail High");
        QCOMPARE(std::get<Option::Text>(optionOf("option name Book type string default a b").type).initial, "a b");
        QCOMPARE(std::get<Option::Text>(optionOf("option name Log type string default").type).initial, "");
    }

    void aValueThatTheEngineWouldIgnoreIsRefused() {
        const Option spin = optionOf("option name Hash type spin default 16 min 1 max 64");
        QCOMPARE(spin.spell("+64").value(), "64");
        for (const char* value : {"0", "65", "16.5", "much", ""})
            SHOAL_CONTAINS(testing::errorOf(spin.spell(value)), "Hash takes 1 to 64");
        const Option check = optionOf("option name Ponder type check default false");
        QCOMPARE(check.spell("True").value(), "true");
        SHOAL_CONTAINS(testing::errorOf(check.spell("1")), "true or false");
        SHOAL_CONTAINS(testing::errorOf(optionOf("option name A type combo default x var x").spell("y")), "no choice");
    }

    void judgesWhatFairyStockfishSaysOfRules() {
        using enum fairy::Complaint;
        QCOMPARE(fairy::judgeComplaint("Invalid option: flagPeice"), RuleDropped);
        QCOMPARE(fairy::judgeComplaint("castling - Invalid value no for type bool"), RuleDropped);
        QCOMPARE(fairy::judgeComplaint("promotedPieceType - Invalid piece type: x"), RuleDropped);
        QCOMPARE(fairy::judgeComplaint("Parsing variant: orda"), Harmless);
        QCOMPARE(fairy::judgeComplaint("pieceToCharTable - Invalid piece type: x"), Harmless);
        QCOMPARE(fairy::judgeComplaint("whiteFlag - Deprecated option might be removed"), Harmless);
        QCOMPARE(fairy::judgeComplaint("startFen - Invalid starting position: x"), Doubtful);
    }
};

SHOAL_SUITE(LinesTest);

} // namespace shoal::uci

#include "lines_test.moc"
