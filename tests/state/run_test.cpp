#include "core/events/codec.h"
#include "core/state/catch_up.h"
#include "core/state/schedule.h"
#include "tests/state/script.h"
#include "tests/support/compare.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal::state {

using namespace events;
using namespace testing;

class RunTest : public QObject {
    Q_OBJECT

    static constexpr stats::Sprt quickTest{.elo0 = 0, .elo1 = 200};

    static const SprtProgress& sprtIn(const State& state) {
        const std::optional<SprtProgress>& sprt = runsOf(state).at(0)->sprt;
        if (!sprt)
            qFatal("the run has no SPRT");
        return *sprt;
    }

    static State viewerOf(const State& hub, State viewer = State()) {
        CatchUp catchUp(hub, hub.now());
        while (const auto event = catchUp.next())
            viewer.apply(decode(encode(*event)).value());
        return viewer;
    }

    static std::string orderIn(const State& state) {
        std::string order;
        for (const Standing& row : standingsOf(state).rows)
            order += row.name;
        return order;
    }

private slots:
    void shardsThatAreKilledAndResumedEqualOneRun() {
        QVERIFY(rc::check([] {
            const auto scores = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 3)));
            RunFeed whole;
            RunFeed shards;
            std::map<std::string, std::vector<GameFinished>> saved;
            whole.begin({"A", "B"}, "RR", quickTest);
            for (int number = 0; const int score : scores) {
                const GameFinished game = whole.duelGame(++number, score);
                whole.play(game);
                shards.source = fmt::to_string((number + 1) / 2 % 3);
                const int mishap = *rc::gen::resize(100, rc::gen::inRange(0, 8));
                if (!saved.contains(shards.source))
                    shards.begin({"A", "B"}, "RR", quickTest);
                std::vector<GameFinished>& earlier = saved[shards.source];
                if (mishap < 3) {
                    shards.start(game, *rc::gen::element("1", "2"));
                    if (mishap == 0)
                        shards.tell(EndOfGame{{game.white, game.black, Outcome::Draw, Reason::Cancelled}}, "1");
                    shards.begin({"A", "B"}, "RR", quickTest);
                    for (const GameFinished& each : earlier)
                        shards.tell(each);
                }
                // It was saved just before the kill, or all its other events were lost.
                mishap == 2 || mishap == 3 ? shards.tell(game) : shards.play(game);
                earlier.push_back(game);
            }
            const State one = stateAfter(whole.told);
            const State hub = stateAfter(shards.told, State::Keep::GamesOnBoards);
            for (const State& state : {hub, viewerOf(hub), viewerOf(hub, hub)}) {
                RC_ASSERT(standingsText(state) == standingsText(one));
                RC_ASSERT(gamesOf(state).size() == scores.size());
                RC_ASSERT(sprtIn(state) == sprtIn(one));
                RC_ASSERT(gamesPlanned(state) == 100);
            }
        }));
    }

    void theVerdictStaysThoughLaterGamesTakeTheLlrBack() {
        RunFeed feed;
        feed.begin({"B", "A"}, "RR", quickTest);
        for (int number = 1; number <= 60; ++number)
            feed.play(feed.duelGame(number, number <= 20 ? 0 : 2));
        const State state = stateAfter(feed.told);
        QVERIFY(sprtIn(state).duel.pairs() == (stats::Pentanomial{20, 0, 0, 0, 10}));
        QVERIFY(sprtIn(state).llr < quickTest.lowerBound());
        SHOAL_CONTAINS(standingsText(state), "SPRT [0.00, 200.00] of B: LLR -");
        SHOAL_CONTAINS(standingsText(state), "(-2.94, 2.94), H1 was accepted");
        SHOAL_CONTAINS(jsonReport(viewerOf(state), 0), "\"verdict\":\"H1\"");
    }

    void theHistoryIsBoundedAndEven() {
        RunFeed feed;
        feed.begin({"A", "B"}, "RR", stats::Sprt{});
        for (int number = 1; number <= 5000; ++number)
            feed.tell(feed.duelGame(number, number % 3));
        const State state = stateAfter(feed.told);
        const std::vector<LlrPoint>& history = sprtIn(state).course.history;
        QCOMPARE(history.size(), 312);
        for (int place = 0; place < std::ssize(history); ++place)
            QCOMPARE(history[place].games, 16 * (place + 1));
    }

    void aGameThatTwoSourcesPlayShowsOnce() {
        RunFeed feed;
        const GameFinished game = feed.duelGame(1, 2);
        for (const char* source : {"stale", "fresh"}) {
            feed.source = source;
            feed.begin({"A", "B"});
            feed.start(game);
        }
        for (const char* source : {"stale", "fresh"}) {
            feed.source = source;
            feed.tell(bestMoves("e4").front(), "1");
            feed.tell(EndOfGame{game.result}, "1");
            feed.tell(game);
        }
        feed.start(game);
        feed.play(game);
        QCOMPARE(resultsOf(stateAfter(feed.told)), "1-0");
        QCOMPARE(standingsOf(stateAfter(feed.told)).games, 1);
    }

    void aSwissCountsByesOnceAndBreaksTiesBySonnebornBerger() {
        RunFeed feed;
        for (int telling = 0; telling < 2; ++telling) {
            feed.begin({"A", "B", "C"}, "Swiss");
            feed.round = 1;
            feed.tell(RoundDrawn{1, 2, {{"A", "B"}, {"C", ""}}});
            feed.tell(Bye{1, "C", 1});
            feed.tell(feed.gameOf(1, "A", "B", "1-0"));
            feed.round = 2;
            feed.tell(RoundDrawn{2, 2, {{"A", "C"}, {"B", ""}}});
            feed.tell(Bye{2, "B", 1.5});
            feed.tell(feed.gameOf(3, "A", "C", "1/2-1/2"));
        }
        for (const State& state : {stateAfter(feed.told), viewerOf(stateAfter(feed.told))}) {
            QCOMPARE(orderIn(state), "ACB");
            for (const Standing& row : standingsOf(state).rows)
                QCOMPARE(row.points(), 1.5);
            QCOMPARE(standingsOf(state).rows.at(0).sonnebornBerger, 2.25);
            QCOMPARE(runsOf(state).at(0)->rounds.at(2)->pointsOf("C"), 0.5);
        }
    }

    void aKnockoutRanksByHowFarEachGot() {
        RunFeed feed;
        feed.begin({"A", "B", "C"}, "Cup");
        feed.tell(RoundDrawn{1, 2, {{"A", ""}, {"B", "C"}}});
        for (int number = 1; number <= 7; ++number)
            feed.play(feed.gameOf(number, "B", "C", number % 2 == 0 ? "1-0" : "0-1"));
        feed.tell(MatchDecided{1, 1, "C", 3, 4});
        feed.round = 2;
        feed.tell(RoundDrawn{2, 2, {{"A", "C"}}});
        QCOMPARE(orderIn(stateAfter(feed.told)), "CAB");
        feed.play(feed.gameOf(9, "A", "C", "1-0"));
        feed.tell(MatchDecided{2, 0, "A", 1, 0});
        const State state = stateAfter(feed.told);
        QCOMPARE(orderIn(state), "ACB");
        for (const char* words : {"winner", "out in round 2", "out in round 1"})
            SHOAL_CONTAINS(standingsText(state), words);
        QVERIFY(runsOf(viewerOf(state, state)).at(0)->rounds == runsOf(state).at(0)->rounds);
    }

    void whatResumesARunIsNeverKept() {
        const Event start{{}, StartOfTournament{.resume = Resumption{1, "/private", {"-engine"}}}};
        QVERIFY(decode(encode(start)).value() == start);
        const State state = stateAfter({&start, 1});
        QVERIFY(!state.tournament({}).start->resume);
        QVERIFY(!contains(encode(CatchUp(state, {}).next().value_or(start)), "private"));
    }
};

SHOAL_SUITE(RunTest);

} // namespace shoal::state

#include "run_test.moc"
