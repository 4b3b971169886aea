#include "tests/support/feeds.h"

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/codec.h"
#include "core/events/moves.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace shoal::testing {
namespace {

using namespace events;
using chess::Color;

constexpr Duration baseTime = 3min;
constexpr Duration increment = 2s;
constexpr Timestamp firstStamp{1'800'000'000s};

class Chance {
public:
    explicit Chance(unsigned seed) : m_engine(seed) {}

    int between(int low, int high) { return low + static_cast<int>(m_engine() % (high - low + 1)); }

    chess::Move moveIn(const chess::Position& position) {
        const std::vector<chess::Move> moves = position.legalMoves();
        return moves[m_engine() % moves.size()];
    }

private:
    std::mt19937 m_engine;
};

bool isOver(const chess::Position& position) {
    return position.legalMoves().empty();
}

class FeedMaker {
public:
    explicit FeedMaker(const FeedPlan& plan) : m_plan(plan), m_dice(plan.seed) {}

    Feed make() && {
        for (int source = 0; source < m_plan.sources; ++source)
            tell(sourceName(source), "", 0ms, startOfTournament(source));
        std::vector<int> gamesOfSource(m_plan.sources);
        for (int index = 0; index < m_plan.games; ++index) {
            const int source = sourceOf(index);
            playGame(index, {.source = sourceName(source),
                             .board = std::to_string(gamesOfSource[source]++ % m_plan.boards + 1),
                             .names = namesOf(index)});
        }
        for (int source = 0; source < m_plan.sources && m_plan.running == 0; ++source)
            tell(sourceName(source), "", m_latest, EndOfTournament{config()});
        putInOrder();
        return std::move(m_feed);
    }

private:
    static std::string sourceName(int source) { return fmt::format("rig-{}", source + 1); }
    static std::string engineName(int engine) { return fmt::format("Engine {}", static_cast<char>('A' + engine)); }
    static TournamentConfig config() { return {.name = "Test Cup", .mode = "RR"}; }
    int sourceOf(int game) const { return game / 2 % m_plan.sources; }

    StartOfTournament startOfTournament(int source) const {
        StartOfTournament start{.config = config()};
        for (int index = 0; index < m_plan.games; ++index)
            start.games += sourceOf(index) == source ? 1 : 0;
        if (m_plan.evalView == EvalView::White)
            start.evalView = EvalView::White;
        return start;
    }

    chess::ByColor<std::string> namesOf(int game) const {
        int first = 0;
        int skip = game / 2 % (m_plan.engines * (m_plan.engines - 1) / 2);
        for (; skip >= m_plan.engines - first - 1; ++first)
            skip -= m_plan.engines - first - 1;
        const int second = first + 1 + skip;
        return {engineName(game % 2 == 0 ? first : second), engineName(game % 2 == 0 ? second : first)};
    }

    StartOfGame playBook(int index, FeedGame& game, chess::Position& position) const {
        StartOfGame start{.white = {.name = game.names.white},
                          .black = {.name = game.names.black},
                          .whiteTime = baseTime,
                          .blackTime = baseTime,
                          .openingName = fmt::format("Opening {}", index / 2 + 1),
                          .openingHash = fmt::format("opening-{}", index / 2 + 1),
                          .number = index + 1};
        for (Chance dice(m_plan.seed + 7919 * (index / 2 + 1)); std::ssize(start.book) < m_plan.bookPlies;) {
            chess::Position next = position;
            const MoveAndFen move = play(next, dice.moveIn(position));
            if (isOver(next))
                continue;
            position = next;
            start.book.push_back(move);
            game.moves.push_back(move.move.uci);
        }
        start.startFen = toFen(position);
        start.whiteToMove = position.turn() == Color::White;
        return start;
    }

    Status search(const FeedGame& game, chess::Position position, chess::Move move, Duration spent) {
        const double forMover = position.turn() == Color::White ? game.evals.back() : -game.evals.back();
        const auto win = static_cast<float>(std::round(1000 / (1 + std::exp(1.5 - forMover))));
        const auto loss = static_cast<float>(std::round(1000 / (1 + std::exp(1.5 + forMover))));
        const int nodesPerMillisecond = m_dice.between(900, 1500);
        Status status{.player = game.names[position.turn()],
                      .eval = Pawns{m_plan.evalView == EvalView::White ? game.evals.back() : forMover},
                      .depth = m_dice.between(14, 24),
                      .selectiveDepth = m_dice.between(25, 40),
                      .nodes = nodesPerMillisecond * spent.count(),
                      .nps = static_cast<float>(1000 * nodesPerMillisecond),
                      .wdl = Wdl{win, 1000 - win - loss, loss}};
        for (int ply = 0; ply < 4; ++ply) {
            const MoveAndFen step = play(position, move);
            status.pvSan += (ply == 0 ? "" : " ") + step.san;
            status.pvUci += (ply == 0 ? "" : " ") + step.move.uci;
            if (isOver(position))
                break;
            move = m_dice.moveIn(position);
        }
        return status;
    }

    void playGame(int index, FeedGame game) {
        Duration& now = m_boardTimes[{game.source, game.board}];
        const Duration startedAt = now;
        const auto say = [&](Body body) { tell(game.source, game.board, now, std::move(body)); };
        chess::Position position = chess::startPosition();
        tell(game.source, "", now, RoundStarted{fmt::format("{}.{}", index / 2 + 1, index % 2 + 1)});
        say(playBook(index, game, position));
        say(GameStarted{game.names.white});

        const int lean = m_dice.between(-1, 1);
        chess::ByColor<Duration> clocks{baseTime, baseTime};
        std::string history;
        int centipawns = 20;
        for (int left = m_dice.between((m_plan.longestGame + 1) / 2, m_plan.longestGame); left > 0 && !isOver(position);
             --left) {
            const Color mover = position.turn();
            const chess::Move move = m_dice.moveIn(position);
            const Duration spent(m_dice.between(400, 3600));
            centipawns += 25 * lean + m_dice.between(-15, 15);
            game.evals.push_back(centipawns / 100.0);
            const Status status = search(game, position, move, spent);
            now += spent / 2;
            say(status);
            now += spent - spent / 2;

            BestMove best = playBestMove(position, move, status.player);
            history += fmt::format("{}{} ", mover == Color::White ? fmt::format("{}.", position.setup().fullmove) : "",
                                   best.info.moveAndFen.san);
            best.status = status;
            best.info.eval = status.eval;
            best.info.moveTime = spent;
            best.info.timeLeft = clocks[mover] += increment - spent;
            best.info.nodes = status.nodes;
            best.info.nps = status.nps;
            best.info.pvSan = status.pvSan;
            best.info.pvUci = status.pvUci;
            best.info.history = trimmed(history);
            game.moves.push_back(best.info.uci);
            say(std::move(best));
        }
        game.fen = toFen(position);
        if (index < m_plan.games - m_plan.running)
            say(EndOfGame{game.result.emplace(resultOf(game, position, lean, now - startedAt))});
        score(game);
        m_games.emplace(startedAt, std::move(game));
    }

    static GameResult resultOf(const FeedGame& game, const chess::Position& position, int lean, Duration took) {
        Reason reason = Reason::EvalAdjudication;
        if (isOver(position)) {
            reason = position.isCheckmate() ? Reason::Checkmate : Reason::Stalemate;
            lean = position.isCheckmate() ? -forward(position.turn()) : 0;
        }
        return {.white = game.names.white,
                .black = game.names.black,
                .outcome = std::array{Outcome::BlackWins, Outcome::Draw, Outcome::WhiteWins}[lean + 1],
                .reason = reason,
                .moves = static_cast<int>(game.evals.size() + 1) / 2,
                .gameTime = took};
    }

    void score(const FeedGame& game) {
        const Outcome outcome = game.result ? game.result->outcome : Outcome::Unfinished;
        const double shared = outcome == Outcome::Draw ? 0.5 : 0;
        m_feed.points[game.names.white] += outcome == Outcome::WhiteWins ? 1 : shared;
        m_feed.points[game.names.black] += outcome == Outcome::BlackWins ? 1 : shared;
    }

    void tell(const std::string& source, const std::string& board, Duration time, Body body) {
        m_latest = std::max(m_latest, time);
        m_events.emplace(time, Event{{.gameId = board, .source = source}, std::move(body)});
    }

    void putInOrder() {
        std::map<std::string, std::int64_t> sequences;
        for (auto& [time, event] : m_events) {
            if (m_plan.stamped) {
                event.envelope.sent = firstStamp + time;
                event.envelope.runId = fmt::format("run-{}", m_plan.seed);
                event.envelope.sequence = ++sequences[event.envelope.source];
            }
            m_feed.events.push_back(std::move(event));
        }
        for (auto& [time, game] : m_games)
            m_feed.games.push_back(std::move(game));
    }

    FeedPlan m_plan;
    Chance m_dice;
    std::map<std::pair<std::string, std::string>, Duration> m_boardTimes;
    Duration m_latest{};
    std::multimap<Duration, Event> m_events;
    std::multimap<Duration, FeedGame> m_games;
    Feed m_feed;
};

} // namespace

Feed makeFeed(const FeedPlan& plan) {
    return FeedMaker(plan).make();
}

std::string toNdjson(std::span<const Event> events) {
    std::string text;
    for (const Event& event : events)
        text += encode(event) + '\n';
    return text;
}

} // namespace shoal::testing
