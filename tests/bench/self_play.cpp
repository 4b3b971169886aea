// Plays Debian's engines against each other, and prints the first seconds of their tournament as a recording:
//     self_play BOARDS SECONDS > games.ndjson
// One engine searches at a time. The boards take turns, and each event is stamped with its board's own time.

#include "core/base/format.h"
#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/codec.h"
#include "core/events/moves.h"
#include "core/uci/engine.h"

#include <QCoreApplication>

#include <deque>

namespace shoal::bench {
namespace {

using namespace events;
using chess::ByColor;
using chess::Color;

constexpr Duration gameTime = 10s;
constexpr Duration searchTime = 25ms;
constexpr WinRule winRule{.moves = 3, .minPawns = 5};
constexpr DrawRule drawRule{.firstMove = 30, .moves = 5, .maxPawns = 0.1};
constexpr std::array programs{"stockfish", "ethereal-chess", "toga2", "glaurung"};
constexpr int rounds = 20;

constexpr std::array<std::pair<const char*, const char*>, 11> openings{{
    {"Sicilian, Najdorf", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"},
    {"King's Indian, Sämisch", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O"},
    {"French, Winawer", "e4 e6 d4 d5 Nc3 Bb4 e5 c5"},
    {"Evans Gambit", "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4"},
    {"Semi-Slav", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"},
    {"Caro-Kann, Advance", "e4 c6 d4 d5 e5 Bf5"},
    {"Dutch, Leningrad", "d4 f5 g3 Nf6 Bg2 g6"},
    {"Ruy Lopez, Morphy", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"},
    {"Modern Benoni", "d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6"},
    {"English, Four Knights", "c4 e5 Nc3 Nf6 Nf3 Nc6"},
    {"King's Gambit Accepted", "e4 e5 f4 exf4 Nf3 g5"},
}};

template <typename T>
T finished(uci::Engine::Reply<T> reply) {
    auto result = QCoro::waitFor(std::move(reply));
    if (!result)
        qFatal("An engine failed: %s", result.error().describe().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

struct Fixture {
    ByColor<uci::Engine*> engines;
    std::size_t opening = 0;
    int number = 0;

    Pairing pairing() const {
        return {.white = {.name = engines.white->identity().name},
                .black = {.name = engines.black->identity().name},
                .number = number,
                .openingName = openings[opening % openings.size()].first,
                .openingHash = std::to_string(opening)};
    }
};

Status statusOf(const uci::Verdict& verdict, chess::Position position, Duration spent) {
    const uci::Info line = verdict.line.value_or(uci::Info());
    const Eval eval = line.score ? toEval(*line.score) : Eval();
    Status status{.eval = position.turn() == Color::White ? eval : negated(eval),
                  .depth = line.depth.value_or(0),
                  .selectiveDepth = line.seldepth.value_or(0),
                  .nodes = verdict.effort.nodes.value_or(0)};
    status.nps = static_cast<float>(static_cast<double>(status.nodes) / toSeconds(spent));
    if (const auto& wdl = line.wdl)
        status.wdl = {static_cast<float>(wdl->win), static_cast<float>(wdl->draw), static_cast<float>(wdl->loss)};
    for (const std::string& word : splitWords(line.pv)) {
        const auto move = parseUci(position, word);
        if (!move)
            break;
        const char* gap = status.pvUci.empty() ? "" : " ";
        status.pvUci += gap + word;
        status.pvSan += gap + play(position, *move).san;
    }
    return status;
}

class Contest {
public:
    using Tell = std::function<void(Body)>;

    Contest(const Fixture& fixture, Duration* time, Tell tell)
        : m_fixture(fixture), m_time(time), m_tell(std::move(tell)) {
        const Pairing pairing = fixture.pairing();
        StartOfGame start{.white = pairing.white,
                          .black = pairing.black,
                          .whiteTime = gameTime,
                          .blackTime = gameTime,
                          .openingName = pairing.openingName,
                          .openingHash = pairing.openingHash,
                          .number = pairing.number};
        for (const std::string& san : splitWords(openings[fixture.opening % openings.size()].second)) {
            start.book.push_back(play(m_position, parseSan(m_position, san).value()));
            m_moves.push_back(start.book.back().move.uci);
        }
        start.startFen = toFen(m_position);
        m_tell(start);
        m_tell(GameStarted{pairing.white.name});
    }

    /// Gives false once the game is over.
    bool playMove() {
        const Color mover = m_position.turn();
        uci::Engine& engine = *m_fixture.engines[mover];
        engine.setPosition(chess::startFen, m_moves);
        const Instant start = Clock::now();
        const uci::Verdict verdict = finished(engine.search({.moveTime = searchTime}));
        const Duration spent = std::max(since(start), 1ms);

        Status status = statusOf(verdict, m_position, spent);
        status.player = engine.identity().name;
        m_tell(status);
        const auto move = parseUci(m_position, verdict.bestMove.value_or(""));
        if (!move)
            return goesOn({{mover == Color::White ? Outcome::BlackWins : Outcome::WhiteWins, Reason::IllegalMove}});
        BestMove best = playBestMove(m_position, *move, status.player);
        best.status = status;
        best.info.eval = m_evals.emplace_back(status.eval);
        best.info.moveTime = spent;
        best.info.timeLeft = m_clocks[mover] -= spent;
        best.info.nodes = status.nodes;
        best.info.nps = status.nps;
        best.info.pvSan = status.pvSan;
        best.info.pvUci = status.pvUci;
        best.info.repetitions = ++m_seen[best.info.fen.substr(0, best.info.fen.find(' ') + 2)];
        m_moves.push_back(best.info.uci);
        *m_time += spent;
        m_tell(best);

        return goesOn(ending(best.info));
    }

private:
    bool goesOn(std::optional<std::pair<Outcome, Reason>> end) const {
        if (end)
            m_tell(EndOfGame{{.white = m_fixture.pairing().white.name,
                              .black = m_fixture.pairing().black.name,
                              .outcome = end->first,
                              .reason = end->second,
                              .moves = static_cast<int>(m_evals.size() + 1) / 2,
                              .gameTime = 2 * gameTime - m_clocks.white - m_clocks.black}});
        return !end;
    }

    /// The evals of both engines' last moves all lie within those bounds.
    bool agree(int moves, double least, double most) const {
        return std::ssize(m_evals) >= 2 * moves &&
               std::all_of(m_evals.end() - 2 * moves, m_evals.end(), [=](Eval eval) {
                   const auto* mate = std::get_if<MateIn>(&eval);
                   const auto* pawns = std::get_if<Pawns>(&eval);
                   const double value = mate ? 1000.0 * mate->moves : pawns ? pawns->value : std::nan("");
                   return value >= least && value <= most;
               });
    }

    std::optional<std::pair<Outcome, Reason>> ending(const MoveInfo& move) const {
        constexpr double endless = std::numeric_limits<double>::infinity();
        if (m_position.isCheckmate())
            return {{m_position.turn() == Color::White ? Outcome::BlackWins : Outcome::WhiteWins, Reason::Checkmate}};
        if (m_position.legalMoves().empty())
            return {{Outcome::Draw, Reason::Stalemate}};
        if (move.repetitions >= 3 || move.halfmoveClock >= 100)
            return {{Outcome::Draw, move.repetitions >= 3 ? Reason::Repetition : Reason::FiftyMoves}};
        if (agree(winRule.moves, winRule.minPawns, endless))
            return {{Outcome::WhiteWins, Reason::EvalAdjudication}};
        if (agree(winRule.moves, -endless, -winRule.minPawns))
            return {{Outcome::BlackWins, Reason::EvalAdjudication}};
        if (std::ssize(m_evals) >= 2 * drawRule.firstMove &&
            agree(drawRule.moves, -drawRule.maxPawns, drawRule.maxPawns))
            return {{Outcome::Draw, Reason::EvalAdjudication}};
        return std::nullopt;
    }

    Fixture m_fixture;
    Duration* m_time;
    Tell m_tell;
    chess::Position m_position = chess::startPosition();
    ByColor<Duration> m_clocks{gameTime, gameTime};
    std::vector<std::string> m_moves;
    std::vector<Eval> m_evals;
    std::map<std::string, int> m_seen;
};

class RoundRobin {
public:
    RoundRobin() {
        for (const char* program : programs) {
            const auto path = uci::findInstalled(program);
            if (!path)
                qFatal("The engine %s is not installed.", program);
            uci::Engine& engine = m_engines.emplace_back(uci::Command{.program = *path});
            finished(engine.identify());
            engine.set({{"Threads", "1"}, {"UCI_ShowWDL", "true"}});
            finished(engine.sync());
        }
        for (int round = 0; round < rounds; ++round) {
            for (auto first = m_engines.begin(); first != m_engines.end(); ++first) {
                for (auto second = first + 1; second != m_engines.end(); ++second) {
                    const auto games = static_cast<int>(m_waiting.size());
                    m_waiting.push_back({{&*first, &*second}, m_waiting.size() / 2, games + 1});
                    m_waiting.push_back({{&*second, &*first}, m_waiting.size() / 2, games + 2});
                }
            }
        }
    }

    void playFor(int boards, Duration length) {
        announce();
        std::vector<Duration> times(boards);
        std::vector<std::optional<Contest>> contests(boards);
        for (auto next = times.begin(); *next < length; next = std::ranges::min_element(times)) {
            const std::size_t board = next - times.begin();
            std::optional<Contest>& contest = contests[board];
            if (contest && !contest->playMove()) {
                contest.reset();
            } else if (!contest && m_waiting.empty()) {
                *next = length;
            } else if (!contest) {
                contest.emplace(m_waiting.front(), &*next, [this, board, next](Body body) {
                    tell(std::to_string(board + 1), *next, std::move(body));
                });
                m_waiting.pop_front();
            }
        }
        m_lines.erase(m_lines.lower_bound(length), m_lines.end());
        for (const auto& [time, line] : m_lines)
            fmt::print("{}\n", line);
    }

private:
    void announce() {
        tell({}, 0ms,
             StartOfTournament{.games = static_cast<int>(m_waiting.size()),
                               .config = {.name = "Debian's engines",
                                          .mode = "RR",
                                          .rounds = rounds,
                                          .timeControl = {{{.id = 1, .base = gameTime}}}},
                               .evalView = EvalView::White});
        PairingList list;
        std::ranges::transform(m_waiting, std::back_inserter(list.pairings), &Fixture::pairing);
        tell({}, 0ms, list);
    }

    void tell(std::string board, Duration time, Body body) {
        m_lines.emplace(time, encode({{.gameId = std::move(board), .sent = m_start + time}, std::move(body)}));
    }

    std::deque<uci::Engine> m_engines;
    std::deque<Fixture> m_waiting;
    Timestamp m_start = timestampNow();
    std::multimap<Duration, std::string> m_lines;
};

} // namespace
} // namespace shoal::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int boards = QCoreApplication::arguments().value(1).toInt();
    const int seconds = QCoreApplication::arguments().value(2).toInt();
    if (boards < 1 || seconds < 1) {
        fmt::print(stderr, "usage: self_play BOARDS SECONDS > games.ndjson\n");
        return EXIT_FAILURE;
    }
    shoal::bench::RoundRobin().playFor(boards, std::chrono::seconds(seconds));
}
