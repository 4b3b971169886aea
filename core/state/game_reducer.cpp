#include "core/state/game_reducer.h"

#include "core/chess/diagram.h"
#include "core/chess/fen.h"
#include "core/chess/move_text.h"
#include "core/chess/notation.h"
#include "core/chess/variant.h"

namespace shoal::state::reduce {
namespace {

using namespace events;

constexpr int maxMessages = 200;
constexpr int maxNetworkSamples = 128;
constexpr int maxMultiPv = 16;

std::string_view firstOf(std::string_view text, std::string_view fallback) {
    return text.empty() ? fallback : text;
}

std::string_view boardField(std::string_view fen) {
    return takeWord(fen);
}

bool mayBe(std::string_view known, std::string_view named) {
    return known.empty() || named.empty() || known == named;
}

Color sideOf(const Game& game, std::string_view player, Color likelier) {
    return game.names[likelier] != player && game.names[opposite(likelier)] == player ? opposite(likelier) : likelier;
}

Ply played(chess::Position& position, chess::Move move) {
    const std::string uci = toUci(position, move);
    const std::string san = toSan(position, move);
    position.play(move);
    return Ply({uci, san, toFen(position)});
}

/// The book's plies, if it can be played from that position.
std::optional<std::vector<Ply>> replay(std::string_view fen, std::string_view variant,
                                       std::span<const MoveAndFen> book) {
    std::vector<Ply> plies;
    std::optional<chess::Position> position = positionOf(fen, variant);
    for (const MoveAndFen& entry : book) {
        if (!position) { // Without rules, only the count of plies can tell.
            plies.push_back(Ply({entry.move.uci, entry.san, entry.fen}));
            if (plies.back().number() != chess::plyOf(fen) + std::ssize(plies))
                return std::nullopt;
            continue;
        }
        const auto move = entry.move.uci.empty() ? parseSan(*position, entry.san) : parseUci(*position, entry.move.uci);
        if (!move)
            return std::nullopt;
        const Ply ours = played(*position, *move);
        if (!mayBe(boardField(ours.fen()), boardField(entry.fen)))
            return std::nullopt;
        plies.push_back(Ply({ours.uci(), firstOf(entry.san, ours.san()), firstOf(entry.fen, ours.fen())}));
    }
    return plies;
}

void readBook(const StartOfGame& start, std::string_view variant, Play& play) {
    const std::string root = start.rootFen.value_or("");
    const std::string_view announced = firstOf(start.startFen, chess::startFen);
    play.rootFen = announced;
    if (start.book.empty())
        return;
    const bool isChess = positionOf(announced, variant).has_value();
    for (const std::string_view fen : {std::string_view(root), announced, isChess ? chess::startFen : ""}) {
        if (const auto plies = fen.empty() ? std::nullopt : replay(fen, variant, start.book)) {
            play.rootFen = fen;
            for (const Ply& ply : *plies)
                play.plies.append(ply);
            return;
        }
    }
    play.rootFen = firstOf(start.book.front().fen, announced);
    for (const MoveAndFen& entry : std::span(start.book).subspan(1)) {
        if (!entry.fen.empty())
            play.plies.append(Ply({entry.move.uci, entry.san, entry.fen}));
    }
}

/// The plies between the game's position and the move that leads to `fen`, if the history has them.
std::vector<Ply> restored(const Game& game, std::string_view history, std::string_view fen) {
    const std::vector<std::string_view> sans = chess::movesIn(history);
    const int count = chess::plyOf(fen) - game.ply;
    auto position = count <= std::ssize(sans) ? positionOf(game.fen, game.variant) : std::nullopt;
    if (!position)
        return {};
    std::vector<Ply> plies;
    for (const std::string_view san : std::span(sans).last(count)) {
        const auto move = parseSan(*position, san);
        if (!move)
            return {};
        plies.push_back(played(*position, *move));
    }
    if (boardField(plies.back().fen()) != boardField(fen))
        return {};
    plies.pop_back();
    return plies;
}

/// As the feed spells the move or, if it does not, as the rules do.
std::string sanOf(const Game& game, const MoveInfo& info) {
    const bool canTell = info.moveAndFen.san.empty() && (info.fen.empty() || chess::plyOf(info.fen) == game.ply + 1);
    const auto position = canTell ? positionOf(game.fen, game.variant) : std::nullopt;
    const auto move = position ? parseUci(*position, info.uci) : std::nullopt;
    return position && move ? toSan(*position, *move) : info.moveAndFen.san;
}

Figures figuresOf(const BestMove& move) {
    return {.eval = move.info.eval,
            .nodes = move.info.nodes,
            .tbhits = move.status.tbhits,
            .spent = move.info.moveTime,
            .timeLeft = move.info.timeLeft,
            .wdl = move.status.wdl,
            .nps = move.info.nps,
            .eps = move.status.eps,
            .depth = move.status.depth,
            .selectiveDepth = move.status.selectiveDepth,
            .repetitions = move.info.repetitions,
            .pliesToDrawAdjudication = move.info.pliesToDrawAdjudication};
}

int strongSign(const Eval& eval) {
    const auto* pawns = std::get_if<Pawns>(&eval);
    const auto* mate = std::get_if<MateIn>(&eval);
    const double size = pawns ? pawns->value : mate ? mate->moves : 0;
    return size >= 1 ? 1 : size <= -1 ? -1 : 0;
}

void note(Play& play, const std::string& player, const std::string& text) {
    if (play.messages.size() == maxMessages)
        play.messages.removeFirst();
    play.messages.append({player, text});
}

} // namespace

Game opened(const StartOfGame& start) {
    Game game{.names = {start.white.name, start.black.name},
              .number = start.number,
              .variant = lowered(start.variant.value_or("")),
              .openingName = start.openingName,
              .openingHash = start.openingHash};
    if (chess::rulesetOf(game.variant) != chess::Ruleset::Other)
        game.variant = chess::variantNamed(game.variant).value_or("");
    Play& play = game.play.emplace();
    play.players = Shared(ByColor<Player>{start.white, start.black});
    play.clocks = play.startClocks = {start.whiteTime, start.blackTime};
    readBook(start, game.variant, play);
    play.bookPlies = play.plies.size();
    game.fen = play.plies.empty() ? play.rootFen : play.plies.back().fen();
    game.ply = chess::plyOf(game.fen);
    return game;
}

Game openedUnannounced() {
    return {.play = Play()};
}

std::string fenAfter(const BestMove& move, const Game* game) {
    if (const std::string_view fen = firstOf(move.info.fen, move.info.moveAndFen.fen); !fen.empty() || !game)
        return std::string(fen);
    auto position = positionOf(game->fen, game->variant);
    const auto legal = position ? parseUci(*position, move.info.uci) : std::nullopt;
    return position && legal ? std::string(played(*position, *legal).fen()) : std::string();
}

Fit fitOf(const Game& game, const BestMove& move, std::string_view fen) {
    const int number = chess::plyOf(fen);
    if (!game.play || !mayBe(game.names[opposite(chess::turnAt(number))], move.info.player))
        return Fit::OtherGame;
    if (number > game.ply)
        return game.isRunning() ? Fit::Continues : Fit::OtherGame;
    const auto isIt = [&](const Ply& ply) { return ply.number() == number && ply.fen() == fen; };
    return std::ranges::any_of(game.play->plies, isIt) ? Fit::Repeats : Fit::OtherGame;
}

bool advance(Game& game, const BestMove& move, std::string_view fen, Duration now, int mostPlies) {
    if (!game.play || game.play->plies.size() >= mostPlies)
        return false;
    Play& play = *game.play;
    const MoveInfo& info = move.info;
    const Ply ply(
        {firstOf(info.uci, info.moveAndFen.move.uci), sanOf(game, info), fen, firstOf(info.pvUci, move.status.pvUci)},
        figuresOf(move));
    if (const int ahead = ply.number() - game.ply; ahead > 1 && play.plies.size() + ahead <= mostPlies) {
        for (const Ply& lost : restored(game, info.history, fen))
            play.plies.append(lost);
    }
    play.plies.append(ply);
    game.fen = fen;
    game.ply = ply.number();
    if (game.names[ply.mover()].empty())
        game.names[ply.mover()] = info.player;

    play.clocks[ply.mover()] = info.timeLeft;
    play.turnStartedAt = now;
    play.networkSamples = {};
    Thinking& thinking = play.thinking[ply.mover()];
    thinking.main = move.status;
    thinking.main.eval = info.eval; // On the mating move, the status has a mate 0 that names no winner.
    thinking.others.clear();
    thinking.pondering = false;
    return true;
}

int viewVote(const Game& game) {
    if (!game.play || game.play->plies.size() < 2)
        return 0;
    const Ply& last = game.play->plies.back();
    const Ply& before = game.play->plies[game.play->plies.size() - 2];
    return last.number() == before.number() + 1 ? -strongSign(last.figures().eval) * strongSign(before.figures().eval)
                                                : 0;
}

bool isBetween(const Game& game, const GameResult& result) {
    return mayBe(game.names.white, result.white) && mayBe(game.names.black, result.black);
}

void close(Game& game, const GameResult& result, Duration now) {
    GameResult& kept = game.result.emplace(result);
    kept.white = game.names.white = std::string(firstOf(result.white, game.names.white));
    kept.black = game.names.black = std::string(firstOf(result.black, game.names.black));
    game.endedAt = now;
    if (game.play)
        game.play->turnStartedAt.reset();
}

void abandon(Game& game, Duration now) {
    close(game, {.outcome = Outcome::Unfinished}, now);
}

void summarise(Game& game) {
    game.briefEvals = briefEvalsOf(game);
    game.play.reset();
}

void apply(const Game&, Play& play, const GameStarted&, Duration now) {
    play.turnStartedAt = play.turnStartedAt.value_or(now);
}

void apply(const Game& game, Play& play, const Status& event, Duration) {
    Thinking& thinking = play.thinking[sideOf(game, event.player, game.turn())];
    thinking.pondering = false;
    if (event.multiPv <= 1) {
        thinking.main = event;
    } else if (event.multiPv <= maxMultiPv) {
        thinking.others.resize(std::max<std::size_t>(thinking.others.size(), event.multiPv - 1));
        thinking.others[event.multiPv - 2] = event;
    }
}

void apply(const Game& game, Play& play, const PonderStatus& event, Duration) {
    Thinking& thinking = play.thinking[sideOf(game, event.player, opposite(game.turn()))];
    const Status before = std::exchange(thinking.main, event);
    thinking.main.pvSan = before.pvSan;
    thinking.main.pvUci = before.pvUci;
    thinking.pondering = true;
}

void apply(const Game& game, Play& play, const ClockSet& event, Duration now) {
    const Color side = sideOf(game, event.player, game.turn());
    play.clocks[side] = event.time;
    if (side == game.turn() && play.turnStartedAt)
        play.turnStartedAt = now;
}

void apply(const Game& game, Play& play, const EvalSet& event, Duration) {
    play.thinking[sideOf(game, event.player, game.turn())].main.eval = event.eval;
}

void apply(const Game&, Play& play, const NetworkSample& event, Duration) {
    NetworkSample sample = event;
    double priors = 0;
    for (const NetworkMove& move : sample.moves)
        priors += move.policy;
    for (NetworkMove& move : sample.moves) {
        move.policy *= priors <= 1.5 ? 100 : 1;
        move.raw = {};
    }
    // Thinning keeps the shape of a long search.
    if (play.networkSamples.size() == maxNetworkSamples) {
        for (int index = maxNetworkSamples - 1; index > 0; index -= 2)
            play.networkSamples.removeAt(index);
    }
    play.networkSamples.append(Shared(std::move(sample)));
}

void apply(const Game&, Play& play, const EngineInfo& event, Duration) {
    note(play, event.player, event.text);
}

void apply(const Game&, Play& play, const EngineMessage& event, Duration) {
    note(play, event.player, event.text);
}

void apply(const Game&, Play& play, const GameSummary& event, Duration) {
    note(play, {}, event.text);
}

} // namespace shoal::state::reduce
