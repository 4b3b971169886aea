#include "core/state/standings.h"
#include "tests/state/script.h"
#include "tests/support/suite.h"

namespace shoal::state {
namespace {

using Kind = Highlight::Kind;

/// A game of a minute a side, in which knights go to and fro with these evals.
void playEvals(Script& script, const std::vector<double>& evals, Duration blackTimeLeft = 30s) {
    script.tell(events::StartOfGame{.white = {"A"}, .black = {"B"}, .whiteTime = 1min, .blackTime = 1min});
    std::vector<events::BestMove> moves = bestMoves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    for (std::size_t ply = 0; ply < evals.size(); ++ply) {
        moves[ply].info.eval = events::Pawns{evals[ply]};
        moves[ply].info.timeLeft = ply % 2 == 0 ? 30s : blackTimeLeft;
        script.tell(moves[ply]);
    }
}

std::vector<std::tuple<Kind, Color, int, double>> highlightsIn(const Script& script) {
    std::vector<std::tuple<Kind, Color, int, double>> all;
    for (const Highlight& each : script.state.highlights())
        all.emplace_back(each.kind, each.side, each.ply, each.size.value_or(0));
    return all;
}

bool hasOnly(const Script& script, Kind kind, Color side, int ply, double size) {
    return highlightsIn(script) == std::vector{std::tuple(kind, side, ply, size)};
}

} // namespace

class HighlightsTest : public QObject {
    Q_OBJECT

private slots:
    void aSwingIsToldOnceThoughBothEnginesSeeIt() {
        Script script;
        playEvals(script, {0.25, 0.25, 0.25, 3.25, 3, 3.5});
        QVERIFY(hasOnly(script, Kind::Swing, Color::Black, 4, 3));
    }

    void aWonGameThatGetsMoreWonIsNoSwing() {
        Script script;
        playEvals(script, {7, 7, 12, 12, 30, 30});
        QVERIFY(highlightsIn(script).empty());
    }

    void aLastingDisagreementIsToldOnce() {
        Script script;
        playEvals(script, {2.5, 0, 2.5, 0, 2.5, 0, 2.5, 0, 2.5, 0});
        QVERIFY(hasOnly(script, Kind::Disagreement, Color::White, 7, 2.5));
    }

    void evalsFromTheMoversViewAreNoDisagreement() {
        Script script;
        playEvals(script, {2, -2, 2, -2, 2, -2, 2, -2, 2, -2});
        QVERIFY(highlightsIn(script).empty());
    }

    void timeTroubleIsToldOnce() {
        Script script;
        playEvals(script, {0, 0, 0, 0, 0, 0}, 1500ms);
        QVERIFY(hasOnly(script, Kind::TimeTrouble, Color::Black, 2, 1.5));
    }

    void aForfeitNamesItsLoser() {
        Script script;
        script.start();
        script.tell(events::EndOfGame{{"A", "B", events::Outcome::WhiteWins, events::Reason::Disconnect}});
        QVERIFY(hasOnly(script, Kind::Forfeit, Color::Black, 0, 0));
    }

    void onlyAPairThatIsNotTiedIsDecisive() {
        Script script;
        const auto play = [&](const char* white, const char* black, std::string_view score, const char* opening) {
            script.start(white, black, opening);
            events::BestMove move = bestMoves("e4").front();
            move.info.player = white;
            script.tell(move);
            script.tell(events::EndOfGame{{white, black, events::parseOutcome(score)}});
        };
        play("A", "B", "1-0", "busted");
        play("A", "B", "1-0", "won");
        play("B", "A", "1-0", "busted");
        play("B", "A", "1/2-1/2", "won");
        play("B", "A", "0-1", "won");
        QVERIFY(hasOnly(script, Kind::DecisivePair, Color::Black, 1, 1.5));
    }

    void aCatchUpBringsNoNews() {
        Script script;
        script.envelope.snapshot = true;
        playEvals(script, {0, 0, 5, 5});
        QVERIFY(highlightsIn(script).empty());
    }

    void aTurningGameExcitesMoreThanATenseOneAndThatMoreThanASettledOne() {
        const auto excitement = [](const std::vector<double>& evals) {
            Script script;
            playEvals(script, evals);
            return excitementOf(script.game(), script.state.tournamentOf(script.game()));
        };
        const double tense = excitement({2, 2, 2, 2});
        QVERIFY(excitement({0, 0, 2, 2}) > tense);
        QVERIFY(tense > 2 * excitement({0, 0, 0, 0}) && tense > 2 * excitement({12, 12, 12, 12}));
    }
};

SHOAL_SUITE(HighlightsTest);

} // namespace shoal::state

#include "highlights_test.moc"
