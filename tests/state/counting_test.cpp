#include "tests/state/script.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <random>

namespace shoal::state {

using namespace events;
using namespace testing;

class CountingTest : public QObject {
    Q_OBJECT

private slots:
    void aResultToldAnyWaysInAnyOrderCountsOnce() {
        QVERIFY(rc::check([] {
            // So few kinds of result that many games end exactly alike.
            const auto kinds = *rc::gen::resize(8, rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 3)));
            const int ways = *rc::gen::resize(100, rc::gen::inRange(1, 8));
            std::vector<std::vector<Event>> tellings;
            PeriodicResults list;
            for (int number = 0; const int kind : kinds) {
                const GameResult result{"A", "B", Outcome::WhiteWins, Reason::Checkmate, kind};
                list.results.push_back(result);
                const Envelope board{.gameId = std::to_string(++number)};
                if ((ways & 1) != 0)
                    tellings.push_back(
                        {{board, StartOfGame{{"A"}, {"B"}}}, {board, EndOfGame{result}}, {board, EndOfGame{result}}});
                if ((ways & 2) != 0)
                    tellings.insert(tellings.end(), 2, {{.body = GameFinished{.number = number, .result = result}}});
                if ((ways & 4) != 0)
                    tellings.push_back({{.body = list}});
                if (*rc::gen::arbitrary<bool>())
                    tellings.push_back({{{.gameId = "r0"}, EndOfGame{result}}});
            }
            std::ranges::shuffle(tellings, std::mt19937(*rc::gen::arbitrary<unsigned>()));
            State state;
            for (const Event& event : std::views::join(tellings))
                state.apply(event);
            RC_ASSERT(standingsOf(state).games == std::ssize(kinds));
        }));
    }

    void onlyRealScoresCount() {
        const std::vector<std::pair<GameResult, int>> cases{{{"A", "B", Outcome::Draw, Reason::Cancelled}, 0},
                                                            {{"A", "B", Outcome::Draw, Reason::NotStarted}, 0},
                                                            {{"A", "B", parseOutcome("2-0"), Reason::Checkmate}, 0},
                                                            {{"A", "B", Outcome::Draw, parseReason("new")}, 1}};
        for (const auto& [result, count] : cases) {
            Script script;
            script.start();
            script.tell(EndOfGame{result});
            script.tell(GameFinished{.result = result});
            script.tell(PeriodicResults{{result}});
            QCOMPARE(script.counted(), count);
            QCOMPARE(resultsOf(script.state), count == 0 ? "*" : "1/2-1/2");
        }
    }

    void aResultForOtherPlayersLeavesTheGameRunning() {
        Script script;
        script.start();
        script.tell(EndOfGame{{"C", "D", Outcome::WhiteWins}});
        script.tell(EndOfGame{{"C", "D", Outcome::WhiteWins}});
        QCOMPARE(resultsOf(script.state), "running");
        QCOMPARE(script.counted(), 1);
    }

    void sourcesCountApart() {
        Script script;
        for (const char* source : {"one", "two"}) {
            script.envelope.source = source;
            script.tell(EndOfGame{{"A", "B"}});
        }
        QCOMPARE(script.counted(), 2);
    }

    void aResumedRunKeepsItsResults() {
        Script script;
        script.play("A", "B", "1-0");
        script.tell(StartOfTournament{});
        script.play("A", "B", "1-0");
        QCOMPARE(script.counted(), 2);
    }

    void shardsCountEachGameNumberOnce() {
        Script script;
        for (const auto& [source, number] : {std::pair{"one", 1}, {"one", 2}, {"two", 2}, {"two", 3}}) {
            script.envelope.source = source;
            script.tell(StartOfTournament{.tournamentId = "run"});
            script.tell(StartOfGame{.white = {"A"}, .black = {"B"}, .number = number});
            script.tell(EndOfGame{{"A", "B"}});
            script.tell(GameFinished{.number = number, .result = {"A", "B"}});
        }
        QCOMPARE(script.counted(), 3);
    }

    void aShardsGameCountsOnceThoughItsStartWasLost() {
        Script script;
        script.tell(StartOfTournament{.tournamentId = "run"});
        script.tell(bestMoves("e4").front());
        script.tell(EndOfGame{{"A", "B"}});
        script.tell(GameFinished{.number = 1, .result = {"A", "B"}});
        QCOMPARE(script.counted(), 1);
    }

    void gamesThatEndAlikeKeepTheirOwnOpenings() {
        Script script;
        for (const auto& [number, opening] : {std::pair{1, "x"}, {2, "y"}, {1, "x"}})
            script.tell(GameFinished{.number = number, .openingHash = opening, .result = {"A", "B"}});
        script.play("B", "A", "1-0", "y");
        QCOMPARE(standingsOf(script.state).rows.at(0).pairCount(), 1);
    }

    void aCatchUpReplacesOnlyItsSource() {
        Script script;
        for (const char* source : {"other", "caught up"}) {
            script.envelope.source = source;
            script.play("A", "B", "1-0");
            script.start();
        }
        script.envelope.snapshot = true;
        for (int round = 0; round < 2; ++round) {
            script.tell(StartOfTournament{});
            script.tell(GameFinished{.result = {"A", "B", Outcome::BlackWins}});
            script.tell(GameFinished{.result = {"A", "B", Outcome::BlackWins}});
        }
        script.envelope.snapshot = false;
        script.tell(PeriodicResults{{{"A", "B", Outcome::BlackWins}}});
        QCOMPARE(resultsOf(script.state), "1-0 running 0-1 0-1");
        QCOMPARE(pointsOf(script.state), (Points{{"A", 1}, {"B", 2}}));
    }
};

SHOAL_SUITE(CountingTest);

} // namespace shoal::state

#include "counting_test.moc"
