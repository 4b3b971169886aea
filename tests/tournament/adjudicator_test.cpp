#include "core/tournament/adjudicator.h"
#include "tests/support/suite.h"

namespace shoal::tournament {
namespace {

using chess::Centipawns;
using chess::MateIn;
using referee::Wdl;
using Rules = setup::Adjudication;
using Scores = std::vector<std::optional<chess::Score>>;

std::unique_ptr<referee::Referee> refereeAt(std::string fen) {
    auto referee = QCoro::waitFor(referee::appoint({})).value();
    if (!QCoro::waitFor(referee->setUp(std::move(fen))))
        qFatal("the position is not sound");
    return referee;
}

/// Such as `1-0 after 5`, for knights that hop about with these scores. `capture` is the ply that counts as one.
std::string verdictOf(const Rules& rules, const Scores& scores, int firstMove = 1, int capture = 0) {
    constexpr std::array hops{"g1f3", "g8f6", "f3g1", "f6g8"};
    const auto game = refereeAt(fmt::format("4k1n1/8/8/8/8/8/8/4K1N1 w - - 0 {}", firstMove));
    Adjudicator adjudicator(rules, nullptr);
    for (int ply = 0;; ++ply) {
        if (const auto ending = adjudicator.judge(*game))
            return fmt::format("{} after {}", codeOf(ending->outcome), ply);
        if (ply == std::ssize(scores))
            return "goes on";
        adjudicator.note(game->turn(), scores[ply], ply + 1 == capture);
        QCoro::waitFor(game->play(hops[ply % hops.size()])).value();
    }
}

Scores inCentipawns(std::initializer_list<int> values) {
    Scores scores;
    for (const int value : values)
        scores.emplace_back(Centipawns{value});
    return scores;
}

/// Gives one value for every position.
class Oracle : public referee::Tablebase {
public:
    explicit Oracle(Wdl value) : Tablebase(5), m_value(value) {}

    std::optional<Wdl> probe(const chess::Position&) const override { return m_value; }

private:
    Wdl m_value;
};

std::string_view probed(Wdl value, const Rules::Tablebases& rule = {}) {
    const Oracle oracle(value);
    const auto ending = Adjudicator({.tablebases = rule}, &oracle).judge(*refereeAt("4k3/8/8/8/8/8/q7/4K2R b - - 0 1"));
    return ending ? codeOf(ending->outcome) : "goes on";
}

} // namespace

class AdjudicatorTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawNeedsAnUnbrokenRunOfLevelScores() {
        const Rules rules{.draw = Rules::Draw{0, 2, 10}};
        QCOMPARE(verdictOf(rules, inCentipawns({10, -10, 0, 5})), "1/2-1/2 after 4");
        QCOMPARE(verdictOf(rules, inCentipawns({0, 0, 11, 0, 0, 0})), "goes on");
        QCOMPARE(verdictOf(rules, {Centipawns{}, Centipawns{}, std::nullopt, Centipawns{}}), "goes on");
        QCOMPARE(verdictOf(rules, {Centipawns{}, Centipawns{}, MateIn{1}, Centipawns{}}), "goes on");
        QCOMPARE(verdictOf(rules, inCentipawns({0, 0, 0, 0, 0, 0}), 1, 3), "1/2-1/2 after 6");
    }

    void aDrawWaitsForItsMoveNumber() {
        const Rules rules{.draw = Rules::Draw{34, 1, 10}};
        QCOMPARE(verdictOf(rules, inCentipawns({0, 0, 0, 0, 0, 0}), 33), "1/2-1/2 after 4");
    }

    void anEngineResignsByItsOwnScores() {
        const Rules rules{.resign = Rules::Resign{2, 600}};
        QCOMPARE(verdictOf(rules, inCentipawns({-600, 0, -700})), "0-1 after 3");
        QCOMPARE(verdictOf(rules, {Centipawns{}, MateIn{-9}, Centipawns{}, MateIn{-8}}), "1-0 after 4");
        QCOMPARE(verdictOf(rules, inCentipawns({-600, 900, -599, 900, -600, 900})), "goes on");
    }

    void aTwoSidedResignationNeedsBothToAgree() {
        const Rules rules{.resign = Rules::Resign{1, 600, true}};
        QCOMPARE(verdictOf(rules, inCentipawns({-700, 100, -700, 100})), "goes on");
        QCOMPARE(verdictOf(rules, inCentipawns({-700, 700, -700})), "0-1 after 3");
    }

    void theMoveLimitCountsBothSides() {
        QCOMPARE(verdictOf({.maxMoves = 2}, Scores(9)), "1/2-1/2 after 4");
        QCOMPARE(verdictOf({.maxMoves = 0}, {}), "1/2-1/2 after 0");
    }

    void noGameGoesOnForEver() { QCOMPARE(verdictOf({}, Scores(20'000)), "1/2-1/2 after 10000"); }

    void tablesDecideForTheSideToMove() {
        QCOMPARE(probed(Wdl::Win), "0-1");
        QCOMPARE(probed(Wdl::Loss), "1-0");
        QCOMPARE(probed(Wdl::CursedWin), "1/2-1/2");
        QCOMPARE(probed(Wdl::CursedWin, {.ignoresFiftyMoves = true}), "0-1");
        QCOMPARE(probed(Wdl::BlessedLoss, {.ignoresFiftyMoves = true}), "1-0");
    }

    void tablesDecideOnlyWhatTheyMay() {
        QCOMPARE(probed(Wdl::Win, {.pieces = 3}), "goes on");
        QCOMPARE(probed(Wdl::Win, {.decidesWins = false}), "goes on");
        QCOMPARE(probed(Wdl::Draw, {.decidesDraws = false}), "goes on");
        QCOMPARE(probed(Wdl::Draw, {.pieces = 4, .decidesWins = false}), "1/2-1/2");
    }
};

SHOAL_SUITE(AdjudicatorTest);

} // namespace shoal::tournament

#include "adjudicator_test.moc"
