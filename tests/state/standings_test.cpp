#include "tests/state/script.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

namespace shoal::state {
namespace {

using namespace events;
using namespace testing;

/// Plays games written as `A>B` (White wins), `A=B` and `A<B`.
void playAll(Script& script, std::string_view games) {
    for (const std::string& game : splitWords(games))
        script.play({game[0]}, {game[2]}, game[1] == '>' ? "1-0" : game[1] == '<' ? "0-1" : "1/2-1/2", game.substr(3));
}

Standings standingsAfter(std::string_view games, const TournamentConfig& config = {}) {
    Script script;
    script.tell(StartOfTournament{.config = config});
    playAll(script, games);
    return standingsOf(script.state);
}

/// Challengers have a star.
std::string orderOf(const Standings& standings) {
    std::string order;
    for (const Standing& row : standings.rows)
        order += row.name + (row.isChallenger ? "*" : "");
    return order;
}

} // namespace

class StandingsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowHasItsRecordTieBreaksAndEncounters() {
        const Standings standings = standingsAfter("C<A A=B B>C A<C C=B");
        QCOMPARE(orderOf(standings), "BAC");
        const Standing& second = standings.rows[1];
        QCOMPARE(second.record, (stats::Record{1, 1, 1}));
        QCOMPARE(second.sonnebornBerger, 0.5 * 2 + 1 * 1.5);
        QCOMPARE(second.directEncounter, 1.0);
        QCOMPARE(second.against.at(2).games, (std::vector{Verdict::Win, Verdict::Loss}));
    }

    void tiesBreakByEncounterWinsSonnebornBergerAndName() {
        QCOMPARE(orderOf(standingsAfter("B>A B=C B=C A>D A>D")).substr(0, 2), "BA");
        QCOMPARE(orderOf(standingsAfter("A=C A=D B>E")).substr(0, 2), "BA");
        QCOMPARE(orderOf(standingsAfter("A>C B>D D=E")).substr(0, 2), "BA");
        QCOMPARE(orderOf(standingsAfter("B=A")), "AB");
    }

    void pairsShareAnOpeningAndSwapColours() {
        const Standings standings = standingsAfter("A>Bx A=Bx A>By B<Ax C>Ay B>Ax B=Az A>B B<A");
        QCOMPARE(standings.rows[0].name, "A");
        QCOMPARE(standings.rows[0].pairs, (stats::Pentanomial{0, 1, 0, 0, 1}));
        QCOMPARE(standings.rows[1].pairs, (stats::Pentanomial{1, 0, 0, 1, 0}));
        QCOMPARE(standings.rows[0].strength.elo, strengthOf(standings.rows[0].record).elo);
    }

    void anOpenPairLeavesTheEloOfAMatchAlone() {
        const std::string pairs = "A>Ba B=Aa A>Bb B>Ab A=Bc B=Ac A>Bd B<Ad A=Be B=Ae ";
        const auto error = stats::strengthOf(stats::Pentanomial{0, 0, 3, 1, 1}).eloError;
        QVERIFY(error);
        QCOMPARE(standingsAfter(pairs).rows[0].strength.eloError, error);
        QCOMPARE(standingsAfter(pairs + "A>Bf").rows[0].strength.eloError, error);
    }

    void aGauntletPutsChallengersFirstAndRanksByScore() {
        const std::string_view games = "X<A X=B X=B X=B X>C";
        QCOMPARE(orderOf(standingsAfter(games)), "XBAC");
        QCOMPARE(orderOf(standingsAfter(games, {.mode = "Gauntlet"})), "X*ABC");
        QCOMPARE(orderOf(standingsAfter(games, {.gauntletFlag = true})), "X*ABC");
        QCOMPARE(orderOf(standingsAfter(games, {.mode = "Gauntlet", .engineSetup = {{{"C", true}}}})), "C*AXB");
        QCOMPARE(
            orderOf(standingsAfter("X<A X<B X<C Y>A Y=B Y<C", {.mode = "gauntlet", .gauntlet = GauntletOptions{2}})),
            "Y*X*CBA");
    }

    void enginesHaveRowsBeforeTheyHaveResults() {
        Script script;
        script.tell(StartOfTournament{.config = {.engineSetup = {{{"C"}}}}});
        script.start();
        QCOMPARE(orderOf(standingsOf(script.state)), "ABC");
        QCOMPARE(script.counted(), 0);
    }

    void aScopeNarrowsToASourceOrATournament() {
        Script script;
        for (const auto& [source, name, games] :
             {std::tuple{"one", "Cup", "A>B"}, {"two", "Cup", "A>C"}, {"one", "Final", "A<D"}}) {
            script.envelope.source = source;
            script.tell(StartOfTournament{.config = {.name = name}});
            playAll(script, games);
        }
        QCOMPARE(script.counted(), 3);
        QCOMPARE(pointsOf(script.state, {.source = "one"}), (Points{{"A", 1}, {"B", 0}, {"D", 1}}));
        QCOMPARE(pointsOf(script.state, {.tournament = "Cup"}), (Points{{"A", 2}, {"B", 0}, {"C", 0}}));
        QCOMPARE(pointsOf(script.state, {"two", "Final"}), Points{});
        QCOMPARE(gamesOf(script.state, {"one", "Final"}).size(), 1U);
    }

    void theCrosstableIsItsOwnMirrorImage() {
        const Standings standings = standingsOf(stateAfter(makeFeed({.engines = 5, .games = 40, .sources = 2}).events));
        for (int place = 0; const Standing& row : standings.rows) {
            QCOMPARE(row.against.size(), 4U);
            QCOMPARE(row.pairCount(), 8);
            for (const auto& [opponent, encounter] : row.against) {
                const auto [wins, draws, losses] = standings.rows[opponent].against.at(place).record;
                QCOMPARE(encounter.record, (stats::Record{losses, draws, wins}));
            }
            ++place;
        }
    }
};

SHOAL_SUITE(StandingsTest);

} // namespace shoal::state

#include "standings_test.moc"
