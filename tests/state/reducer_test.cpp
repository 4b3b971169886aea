#include "tests/state/script.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <random>

namespace shoal::state {
namespace {

using namespace events;
using namespace testing;

StartOfGame startWithBook(std::string_view sans, std::string_view root = chess::startFen) {
    StartOfGame start{{"A"}, {"B"}};
    for (const BestMove& move : bestMoves(sans, root))
        start.book.push_back(move.info.moveAndFen);
    start.startFen = start.book.back().fen;
    return start;
}

/// Starts a game, and plays one move for each eval.
void playEvals(Script& script, const std::vector<Eval>& evals) {
    script.start();
    std::vector<BestMove> moves = bestMoves("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
    for (std::size_t index = 0; index < evals.size(); ++index) {
        moves.at(index).info.eval = evals[index];
        script.tell(moves[index]);
    }
}

FeedPlan anyPlan() {
    return {.seed = *rc::gen::arbitrary<unsigned>(),
            .games = 6,
            .sources = *rc::gen::inRange(1, 3),
            .longestGame = 16,
            .running = *rc::gen::inRange(0, 3),
            .stamped = *rc::gen::arbitrary<bool>()};
}

} // namespace

class ReducerTest : public QObject {
    Q_OBJECT

private slots:
    void aFeedGivesItsGamesAndPoints() {
        QVERIFY(rc::check([] {
            const Feed feed = makeFeed(anyPlan());
            const State state = stateAfter(feed.events);
            RC_ASSERT(pointsOf(state) == feed.points);
            RC_ASSERT(gamesOf(state).size() == feed.games.size());
            for (int index = 0; const FeedGame& expected : feed.games) {
                const Game& game = gameAt(state, index++);
                RC_ASSERT(movesOf(game) == expected.moves);
                RC_ASSERT(game.fen == expected.fen && game.board == expected.board && game.result == expected.result);
            }
            RC_ASSERT(jsonReport(stateAfter(feed.events, State::Keep::GamesOnBoards), 0) == jsonReport(state, 0));
        }));
    }

    void aCopyNeverChangesWithTheOriginal() {
        QVERIFY(rc::check([] {
            const Feed feed = makeFeed(anyPlan());
            const auto keep = *rc::gen::element(State::Keep::AllMoves, State::Keep::GamesOnBoards);
            State state(keep);
            std::vector<State> copies;
            for (const Event& event : feed.events) {
                copies.push_back(state);
                state.apply(event);
            }
            state.apply({{.source = "rig-1", .snapshot = true}, StartOfTournament{}});
            State replayed(keep);
            for (std::size_t index = 0; index < copies.size(); ++index) {
                RC_ASSERT(copies[index] == replayed);
                replayed.apply(feed.events[index]);
            }
        }));
    }

    void eventsInAnyOrderNeverTurnTimeBackOrInventResults() {
        QVERIFY(rc::check([] {
            const FeedPlan plan = anyPlan();
            Feed feed = makeFeed(plan);
            std::ranges::shuffle(feed.events, std::mt19937(plan.seed));
            State state;
            for (Event& event : feed.events) {
                event.envelope.sequence = 0;
                const Duration before = state.now();
                const Duration foretold = state.timeOf(event);
                state.apply(event);
                RC_ASSERT(state.now() == foretold && foretold >= before);
            }
            RC_ASSERT(standingsOf(state).games == plan.games - plan.running);
        }));
    }

    void aRetriedBatchIsNotAppliedTwice() {
        const Feed feed = makeFeed({.games = 2, .stamped = true});
        State state = stateAfter(feed.events);
        const State before = state;
        for (const Event& event : feed.events)
            QVERIFY(!state.apply(event).isNew);
        QVERIFY(state == before);
        QVERIFY(state.apply({{.source = "rig-1", .runId = "another", .sequence = 1}, RoundStarted{}}).isNew);
    }

    void unknownEventsAreNotCounted() {
        Script script;
        script.tell(Unknown{"Later"});
        script.tell(CupBracketUpdated{});
        QCOMPARE(script.state.events(), 1);
    }

    void aNewGameAbandonsTheOneOnItsBoardAlone() {
        Script script;
        script.start();
        script.start();
        script.envelope.source = "another";
        script.start();
        QCOMPARE(resultsOf(script.state), "* running running");
        QCOMPARE(script.counted(), 0);
    }

    void theBookStartsWhereItReplays() {
        const std::string endgame = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
        Script script;
        script.tell(startWithBook("e4 e5"));
        QCOMPARE(playOf(script.game(0)).rootFen, chess::startFen);

        StartOfGame start = startWithBook("e4 Kd7", endgame);
        script.tell(start);
        QCOMPARE(playOf(script.game(1)).rootFen, start.book.front().fen);
        QCOMPARE(sansOf(script.game(1)), "Kd7");

        start.rootFen = endgame;
        script.tell(start);
        start.rootFen.reset();
        start.startFen = endgame;
        script.tell(start);
        for (const int index : {2, 3}) {
            QCOMPARE(playOf(script.game(index)).rootFen, endgame);
            QCOMPARE(playOf(script.game(index)).bookPlies, 2);
            QCOMPARE(script.game(index).fen, start.book.back().fen);
        }
    }

    void lostMovesAreRestoredFromTheHistory() {
        std::vector<BestMove> moves = bestMoves("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O d6");
        moves[7].info.history = "1.... e5 2.Nf3 Nf6 3. Bc4 Bc5 4.0-0 d6";
        moves[7].info.eval = Pawns{0.5};
        Script script;
        script.tell(startWithBook("e4"));
        script.tell(moves[1]);
        script.tell(moves[7]);
        QCOMPARE(sansOf(script.game()), "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O d6");
        QVERIFY(contains(jsonReport(script.state, 0), R"("evals":[null,null,null,null,null,null,0.5])"));
    }

    void aHistoryThatLeadsElsewhereLeavesAGap() {
        std::vector<BestMove> moves = bestMoves("e4 e5 Nf3 Nc6");
        moves[2].info.history = "1.e4 c5 2.Nf3";
        Script script;
        script.start();
        for (const int index : {0, 2, 3})
            script.tell(moves[index]);
        script.tell(EndOfGame{{"A", "B"}});
        QCOMPARE(sansOf(script.game()), "e4 Nf3 Nc6");
        QCOMPARE(script.game().fen, moves[3].info.fen);
        QCOMPARE(script.counted(), 1);
    }

    void aRepeatedMoveIsIgnored() {
        const std::vector<BestMove> moves = bestMoves("e4 e5");
        Script script;
        script.start();
        for (const int index : {0, 1, 1, 0})
            script.tell(moves[index]);
        QCOMPARE(resultsOf(script.state), "running");
        QCOMPARE(sansOf(script.game()), "e4 e5");
    }

    void aMoveOfAnotherGameOpensThatGame() {
        const std::vector<BestMove> first = bestMoves("e4 e5 Nf3");
        std::vector<BestMove> second = bestMoves("d4 d5 c4 e6");
        second[3].info.player = "C";
        Script script;
        script.tell(first[1]);
        script.tell(first[2]);
        QCOMPARE(script.game(0).names, (ByColor<std::string>{"A", "B"}));
        script.tell(second[1]);
        script.tell(second[3]);
        script.tell(EndOfGame{{"A", "C", Outcome::WhiteWins}});
        QCOMPARE(resultsOf(script.state), "* * 1-0");
        QCOMPARE(script.game(2).names, (ByColor<std::string>{"A", "C"}));
        QCOMPARE(script.game(2).fen, second[3].info.fen);
    }

    void aMoveWithoutItsFenIsPlayedByTheRules() {
        Script script;
        script.start();
        script.tell(BestMove{{.player = "A", .uci = "e2e4"}});
        QCOMPARE(script.game().fen, bestMoves("e4").front().info.fen);
        QCOMPARE(sansOf(script.game()), "e4");
    }

    void fourVotesAheadMakeItTheMoversView() {
        Script script;
        const auto view = [&] { return script.state.tournamentOf(script.game()).evalView(); };
        playEvals(script, {Pawns{1}, Pawns{-1}, MateIn{5}, Pawns{-2}, Pawns{0.99}, Pawns{-3}, MateIn{0}, Pawns{-3}});
        QCOMPARE(view(), EvalView::White);
        playEvals(script, {Pawns{2}, Pawns{-2}});
        QCOMPARE(view(), EvalView::Mover);
        QVERIFY(contains(jsonReport(script.state, 0), R"("evals":[1.0,1.0,null,2.0,0.99,3.0,null,3.0])"));
        playEvals(script, {Pawns{2}, Pawns{2}});
        QCOMPARE(view(), EvalView::White);
    }

    void eachTournamentOfEachSourceHasItsOwnView() {
        const std::vector<Eval> byMover{Pawns{1}, Pawns{-1}, Pawns{1}, Pawns{-1}, Pawns{1}};
        Script script;
        playEvals(script, byMover);
        script.envelope.source = "another";
        script.tell(StartOfTournament{.evalView = EvalView::White});
        playEvals(script, byMover);
        script.envelope.source = "";
        script.tell(StartOfTournament{});
        playEvals(script, {Pawns{1}, Pawns{-1}});
        std::vector<EvalView> views;
        for (const Game& game : script.state.games())
            views.push_back(script.state.tournamentOf(game).evalView());
        QCOMPARE(views, (std::vector{EvalView::Mover, EvalView::White, EvalView::White}));
    }

    void theMatingMoveKeepsTheEnginesScore() {
        BestMove move = bestMoves("e4").front();
        move.info.eval = MateIn{1};
        move.status.eval = MateIn{0};
        Script script;
        script.start();
        script.tell(move);
        QCOMPARE(playOf(script.game()).thinking.white.main.eval, Eval(MateIn{1}));
    }

    void sideLinesAndPonderingLeaveTheMainLine() {
        Script script;
        script.start();
        script.tell(Status{.player = "B", .depth = 5, .pvUci = "e7e5", .multiPv = 0});
        script.tell(Status{.player = "B", .pvUci = "c7c5", .multiPv = 2});
        script.tell(Status{.player = "B", .multiPv = 2'000'000'000});
        script.tell(PonderStatus{{.player = "B", .depth = 9}});
        const Thinking& thinking = playOf(script.game()).thinking.black;
        QCOMPARE(thinking.main.pvUci, "e7e5");
        QCOMPARE(thinking.main.depth, 9);
        QCOMPARE(thinking.others.size(), 1U);
    }

    void priorsArePercentHoweverTheyCome() {
        Script script;
        script.start();
        script.tell(NetworkSample{{{.policy = 0.75}, {.policy = 0.25}}});
        script.tell(NetworkSample{{{.policy = 75}, {.policy = 0.25}}});
        const auto samples = playOf(script.game()).networkSamples;
        QCOMPARE(samples.at(0)->moves.at(1).policy, 25.0);
        QCOMPARE(samples.at(1)->moves.at(1).policy, 0.25);
        script.tell(bestMoves("e4").front());
        QVERIFY(playOf(script.game()).networkSamples.isEmpty());
    }

    void onlyTheMoversClockRuns() {
        Script script;
        script.envelope.sent = Timestamp(1000h);
        script.tell(StartOfGame{.white = {"A"}, .black = {"B"}, .whiteTime = 60s, .blackTime = 60s});
        const auto clocksAt = [&](Duration moment) {
            return std::pair(script.state.clockOf(script.game(), Color::White, moment),
                             script.state.clockOf(script.game(), Color::Black, moment));
        };
        using Clocks = std::pair<Duration, Duration>;
        QCOMPARE(clocksAt(5s), Clocks(60s, 60s));
        script.tell(GameStarted{"A"});
        QCOMPARE(clocksAt(5s), Clocks(55s, 60s));
        BestMove move = bestMoves("e4").front();
        move.info.timeLeft = 56s;
        script.envelope.sent = Timestamp(1000h + 5s);
        script.tell(move);
        QCOMPARE(clocksAt(7s), Clocks(56s, 58s));
        QCOMPARE(clocksAt(1h), Clocks(56s, 0s));
    }
};

SHOAL_SUITE(ReducerTest);

} // namespace shoal::state

#include "reducer_test.moc"
