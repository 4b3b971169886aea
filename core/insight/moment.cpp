#include "core/insight/moment.h"

#include "core/chess/diagram.h"

#include <cmath>
#include <ranges>

namespace shoal::insight {
namespace {

/// A mate in 0 has no sign. This gives it that of the side that has moved.
events::Eval withWinner(const events::Eval& eval, Color mover) {
    return eval == events::Eval(events::MateIn{0}) ? events::MateIn{mover == Color::White ? 1 : -1} : eval;
}

using Activity = Thought::Activity;

/// The place of a side's last move among the first `played` plies.
std::optional<int> lastMoveOf(const state::Play& play, Color side, int played) {
    for (int index = played - 1; index >= play.bookPlies; --index) {
        if (play.plies[index].mover() == side)
            return index;
    }
    return std::nullopt;
}

Duration clockAfter(const state::Play& play, Color side, int played) {
    auto index = lastMoveOf(play, side, played);
    while (index && !wasSearched(play.plies[*index]))
        index = lastMoveOf(play, side, *index);
    return index ? play.plies[*index].figures().timeLeft : play.startClocks[side];
}

state::Figures figuresIn(const events::Status& status) {
    return {.eval = status.eval,
            .nodes = status.nodes,
            .tbhits = status.tbhits,
            .wdl = status.wdl,
            .nps = status.nps,
            .eps = status.eps,
            .depth = status.depth,
            .selectiveDepth = status.selectiveDepth};
}

/// An engine's status stays from its last move until it reports again.
bool hasLineOf(const events::Status& status, const state::Ply& ply) {
    std::string_view moves = status.pvUci.empty() ? status.pvSan : status.pvUci;
    const std::string_view first = takeWord(moves);
    return first.empty() || status.pvUci == ply.pv() || first == ply.uci() ||
           (status.pvUci.empty() && status.eval == ply.figures().eval && status.depth == ply.figures().depth);
}

bool hasFiguresOf(const events::Status& status, const state::Ply& ply) {
    return hasLineOf(status, ply) && status.eval == ply.figures().eval && status.depth == ply.figures().depth;
}

Thought recalled(const state::Game& game, Color side, int played) {
    const state::Play& play = *game.play;
    const bool movesNext = played < play.plies.size() && play.plies[played].mover() == side;
    const int known = movesNext ? played + 1 : played;
    const std::optional<int> index = lastMoveOf(play, side, known);
    if (!index)
        return {.activity = play.bookPlies > 0 ? Activity::InBook : Activity::None};
    return {.index = index, .figures = play.plies[*index].figures(), .line = lineOf(game, *index)};
}

Thought current(const state::Game& game, Color side) {
    const state::Play& play = *game.play;
    const auto& [status, others, pondering] = play.thinking[side];
    const std::optional<int> index = lastMoveOf(play, side, play.plies.size());
    const state::Ply* last = index ? &play.plies[*index] : nullptr;
    const bool isToMove = side == game.turn();

    Thought thought{.index = index,
                    .figures = last && !pondering && hasFiguresOf(status, *last) ? last->figures() : figuresIn(status)};
    if (last && (!isToMove || pondering || hasLineOf(status, *last)))
        thought.line = Line(fenBefore(play, *index), game.variant, last->number() - 1, {last->pv(), status.pvSan});
    else if (isToMove)
        thought.line = Line(game.fen, game.variant, game.ply, {status.pvUci, status.pvSan});
    for (const events::Status& other : others) {
        Line line(game.fen, game.variant, game.ply, {other.pvUci, other.pvSan});
        if (isToMove && !line.empty())
            thought.alternatives.push_back({other.eval, std::move(line)});
    }

    const bool hasBegun = play.turnStartedAt || play.thinking != ByColor<state::Thinking>();
    thought.activity = !hasBegun   ? Activity::Loading
                       : isToMove  ? Activity::Searching
                       : pondering ? Activity::Pondering
                                   : Activity::None;
    return thought;
}

std::optional<int> nextIn(const Line& line, const state::Play& play, const Moment& moment) {
    if (!line.empty() && line.numberAt(0) == moment.ply + 1)
        return 0;
    if (line.size() > 1 && moment.played > 0 && startsWith(line, play.plies[moment.played - 1]))
        return 1;
    return std::nullopt;
}

events::Eval evalAfter(const state::Play& play, const state::Tournament& tournament, int played) {
    return played == 0 ? events::Eval() : evalOf(play.plies[played - 1], tournament);
}

} // namespace

std::optional<Chances> chancesOf(const std::optional<events::Wdl>& wdl, Color searcher) {
    if (!wdl)
        return std::nullopt;
    const double sum = double{wdl->win} + wdl->draw + wdl->loss;
    if (std::min({wdl->win, wdl->draw, wdl->loss}) < 0 || !std::isnormal(sum))
        return std::nullopt;
    Chances chances{wdl->win / sum, wdl->draw / sum, wdl->loss / sum};
    if (searcher == Color::Black)
        std::swap(chances.white, chances.black);
    return chances;
}

Color Moment::turn() const {
    return chess::turnAt(ply);
}

int pliesUpTo(const state::Play& play, int ply) {
    const auto places = std::views::iota(0, play.plies.size());
    const auto isPlayed = [&](int index) { return play.plies[index].number() <= ply; };
    return static_cast<int>(std::ranges::partition_point(places, isPlayed) - places.begin());
}

bool wasSearched(const state::Ply& ply) {
    return ply.figures() != state::Figures();
}

double speedOf(const state::Figures& figures) {
    if (figures.nps > 0 || figures.spent <= 0ms)
        return figures.nps;
    return static_cast<double>(figures.nodes) / toSeconds(figures.spent);
}

events::Eval evalOf(const state::Ply& ply, const state::Tournament& tournament) {
    return withWinner(tournament.fromWhite(ply.figures().eval, ply.mover()), ply.mover());
}

events::Eval latestEval(const state::Game& game, const state::Tournament& tournament) {
    const state::Play& play = *game.play;
    const events::Status& search = play.thinking[game.turn()].main;
    const auto own = lastMoveOf(play, game.turn(), play.plies.size());
    if (std::holds_alternative<events::NoEval>(search.eval) || (own && hasFiguresOf(search, play.plies[*own])))
        return evalAfter(play, tournament, play.plies.size());
    return withWinner(tournament.fromWhite(search.eval, game.turn()), opposite(game.turn()));
}

Moment momentOf(const state::Game& game, const state::Tournament& tournament, std::optional<int> ply) {
    const state::Play& play = *game.play;
    Moment moment{.played = ply ? pliesUpTo(play, *ply) : play.plies.size()};
    if (play.rootFen.empty())
        moment.played = std::max(moment.played, std::min(play.plies.size(), 1));
    const state::Ply* last = moment.played > 0 ? &play.plies[moment.played - 1] : nullptr;
    moment.fen = last ? last->fen() : play.rootFen;
    moment.lastMove = last ? last->uci() : "";
    moment.ply = chess::plyOf(moment.fen);
    moment.isLive = moment.played == play.plies.size() && game.isRunning() && !tournament.isOver;

    for (const Color side : chess::bothColors) {
        Thought& thought = moment.thoughts[side];
        thought = moment.isLive ? current(game, side) : recalled(game, side, moment.played);
        thought.figures.eval = tournament.fromWhite(thought.figures.eval, side);
        for (Alternative& alternative : thought.alternatives)
            alternative.eval = tournament.fromWhite(alternative.eval, side);
        thought.next = nextIn(thought.line, play, moment);
        thought.clock = clockAfter(play, side, moment.played);
    }
    moment.eval = moment.isLive ? latestEval(game, tournament) : evalAfter(play, tournament, moment.played);
    if (last)
        moment.agreement = agreementOf(moment.thoughts[last->mover()].line, *last, moment.thoughts[moment.turn()].line);
    return moment;
}

} // namespace shoal::insight
