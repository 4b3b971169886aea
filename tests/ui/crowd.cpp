#include "tests/ui/crowd.h"

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/codec.h"
#include "core/events/moves.h"
#include "tests/support/soak.h"

namespace shoal::testing {
namespace {

using chess::Color;

constexpr int gamesMade = 100;

/// Random moves, none of which ends the game.
std::vector<chess::Move> ramble(chess::Position position, int plies, Dice& dice) {
    std::vector<chess::Move> moves;
    for (int tries = 0; std::ssize(moves) < plies && tries < 10 * plies; ++tries) {
        const chess::Move move = dice.pick(position.legalMoves());
        chess::Position next = position;
        next.play(move);
        if (next.legalMoves().empty())
            continue;
        position = next;
        moves.push_back(move);
    }
    return moves;
}

chess::ByColor<std::string> namesIn(const Crowd& crowd, int game) {
    const int pair = game / 2;
    const int first = pair % crowd.engines;
    const int second = (first + 1 + pair / crowd.engines % (crowd.engines - 1)) % crowd.engines;
    return {fmt::format("Engine {}", 1 + (game % 2 == 0 ? first : second)),
            fmt::format("Engine {}", 1 + (game % 2 == 0 ? second : first))};
}

class Script {
public:
    void tell(const std::string& source, const std::string& board, events::Body body) {
        text += events::encode({{.gameId = board, .source = source}, std::move(body)}) + '\n';
    }

    std::string text;
};

} // namespace

std::string recordingOf(const Crowd& crowd) {
    using enum events::Outcome;
    Dice dice;
    std::vector<std::vector<events::BestMove>> games(gamesMade);
    for (auto& game : games) {
        chess::Position position = chess::startPosition();
        for (const chess::Move move : ramble(position, dice.between(3, 6), dice))
            game.emplace_back(events::playBestMove(position, move, "")).info.eval =
                events::Pawns{dice.oneIn(50) ? 3 : dice.between(-30, 30) / 100.0};
    }
    Script script;
    const events::TournamentConfig config{.name = crowd.tournament, .mode = "RR"};
    script.tell(crowd.source, "", events::StartOfTournament{.games = crowd.games, .config = config});
    const auto tell = [&](int game, events::Body body) {
        script.tell(crowd.source, std::to_string(game % crowd.boards + 1), std::move(body));
    };
    for (int next = 0; next < crowd.games + crowd.boards; ++next) {
        if (const int game = next - crowd.boards; game >= 0) {
            const auto [white, black] = namesIn(crowd, game);
            for (const events::BestMove& move : dice.pick(games))
                tell(game, move);
            const events::Outcome outcome = dice.pick(std::array{WhiteWins, Draw, Draw, Draw, Draw, BlackWins});
            tell(game, events::EndOfGame{{white, black, outcome, events::Reason::EvalAdjudication, 3, 1ms * game}});
        }
        if (const auto [white, black] = namesIn(crowd, next); next < crowd.games)
            tell(next, events::StartOfGame{.white = {white},
                                           .black = {black},
                                           .openingName = fmt::format("Opening {}", next / 2 + 1),
                                           .openingHash = std::to_string(next / 2),
                                           .number = next + 1});
    }
    script.tell(crowd.source, "", events::EndOfTournament{config});
    return std::move(script.text);
}

std::string pgnOf(const Crowd& crowd) {
    Dice dice;
    std::vector<std::string> games(gamesMade);
    for (std::string& game : games) {
        chess::Position position = chess::startPosition();
        for (const chess::Move move : ramble(position, dice.between(60, 120), dice)) {
            if (position.turn() == Color::White)
                game += fmt::format("{}. ", position.setup().fullmove);
            game += events::play(position, move).san + ' ';
        }
    }
    std::string text;
    for (int game = 0; game < crowd.games; ++game) {
        const auto [white, black] = namesIn(crowd, game);
        const std::string_view result = dice.pick(std::array{"1-0", "1/2-1/2", "0-1"});
        text +=
            fmt::format("[Event \"{}\"]\n[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n\n{}{}\n\n",
                        crowd.tournament, game + 1, white, black, result, dice.pick(games), result);
    }
    return text;
}

std::string longGame(int moves) {
    constexpr int linePlies = 20;
    const chess::ByColor<std::string> names{"Alpha", "Beta"};
    Dice dice;
    Script script;
    script.tell("rig", "1",
                events::StartOfGame{.white = {names.white}, .black = {names.black}, .whiteTime = 2h, .blackTime = 2h});
    chess::Position position = chess::startPosition();
    double pawns = 0.2;
    for (int ply = 0; ply < 2 * moves; ++ply) {
        const std::vector<chess::Move> line = ramble(position, linePlies, dice);
        std::vector<std::string> pv;
        pv.reserve(line.size());
        for (chess::Position ahead = position; const chess::Move move : line)
            pv.push_back(events::play(ahead, move).move.uci);
        events::BestMove best = events::playBestMove(position, line.front(), names[position.turn()]);
        best.info.pvUci = best.status.pvUci = joined(pv, " ");
        best.info.eval = best.status.eval = events::Pawns{pawns = 0.99 * pawns + dice.between(-20, 20) / 100.0};
        best.info.moveTime = 1ms * dice.between(500, 9000);
        best.info.timeLeft = Duration(2h) - Duration(2h) * ply / (2 * moves);
        best.info.nodes = best.status.nodes = 1000 * best.info.moveTime.count();
        best.info.nps = best.status.nps = static_cast<float>(dice.between(900'000, 1'400'000));
        best.status.depth = dice.between(20, 34);
        best.status.selectiveDepth = dice.between(35, 60);
        script.tell("rig", "1", std::move(best));
    }
    return std::move(script.text);
}

std::string fleetOf(int workers) {
    using enum events::WorkerPhase;
    Script script;
    for (int worker = 1; worker <= workers; ++worker) {
        const std::string name = fmt::format("node-{}", worker);
        const bool isTroubled = worker % 20 == 0;
        script.tell(name, "",
                    events::WorkerStatus{.phase = isTroubled ? Hindered : Running,
                                         .problem = isTroubled ? "the server does not answer" : "",
                                         .server = "127.0.0.1",
                                         .engine = "Fairy-Stockfish",
                                         .cores = 8});
        for (const char* job : {"done", "begun"}) {
            script.tell(name, job, events::JobStarted{.variant = "chess", .plies = 80, .positions = 80});
            script.tell(name, job, events::JobSearching{.fen = std::string(chess::startFen)});
        }
        script.tell(name, "done", events::JobEnded{.took = 20s});
    }
    return std::move(script.text);
}

} // namespace shoal::testing
