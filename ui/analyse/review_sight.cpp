#include "ui/analyse/review_sight.h"

#include "ui/analyse/review_words.h"
#include "ui/game/plots.h"

namespace shoal::ui {
namespace {

events::Eval evalAfter(const review::Game& game, int played) {
    const auto& position = game.positions[played];
    return position ? events::toEval(position->score) : events::Eval();
}

state::Game shownGame(const review::Game& game, state::GameId id) {
    state::Play play{.rootFen = game.startFen};
    for (int index = 0; index < game.length(); ++index) {
        const review::Move& move = game.moves[index];
        const bool isFinal = game.positions[index + 1].value_or(review::Assessment()).isFinal;
        play.plies.append(state::Ply({move.uci, move.san, move.fen},
                                     {.eval = isFinal ? events::Eval() : evalAfter(game, index + 1)}));
    }
    return {.id = id, .variant = game.variant, .ply = game.plyAfter(game.length()), .play = std::move(play)};
}

void addArrow(insight::Moment& moment, const review::Game& game, int played, std::span<const review::Step> line) {
    if (line.empty())
        return;
    const int ply = game.plyAfter(played);
    moment.thoughts[chess::turnAt(ply)] = {.line = {game.fenAfter(played), game.variant, ply, {line.front().uci}},
                                           .next = 0};
}

insight::Moment momentAt(const review::Game& game, const Viewpoint& viewpoint) {
    const int played = viewpoint.played;
    if (const auto& place = viewpoint.inLine) {
        const review::Step& step = lineAfter(game, place->from)[place->step];
        return {.played = played,
                .ply = game.plyAfter(place->from + place->step + 1),
                .fen = step.fen,
                .lastMove = step.uci,
                .eval = evalAfter(game, place->from)};
    }
    insight::Moment moment{.played = played,
                           .ply = game.plyAfter(played),
                           .fen = game.fenAfter(played),
                           .lastMove = played > 0 ? game.moves[played - 1].uci : "",
                           .eval = evalAfter(game, played)};
    addArrow(moment, game, played, lineAfter(game, played));
    if (markOf(game, played - 1))
        addArrow(moment, game, played - 1, lineInstead(game, played));
    return moment;
}

} // namespace

std::span<const review::Step> lineAfter(const review::Game& game, int played) {
    const auto& position = game.positions[played];
    return position ? position->line : std::span<const review::Step>();
}

std::span<const review::Step> lineInstead(const review::Game& game, int played) {
    const auto line = played > 0 ? lineAfter(game, played - 1) : std::span<const review::Step>();
    return !line.empty() && line.front().uci == game.moves[played - 1].uci ? line.first(0) : line;
}

Sight sightOf(const review::Game& game, state::GameId id, const Viewpoint& viewpoint) {
    Sight sight{.game = Shared(shownGame(game, id)),
                .moment = momentAt(game, viewpoint),
                .isFollowing = false,
                .isFlipped = viewpoint.isFlipped};
    for (int index = 0; index < game.length(); ++index) {
        if (const auto mark = markOf(game, index))
            sight.marks[index] = {Format::text(glyphOf(*mark)), ReviewWords::tone(*mark)};
    }
    return sight;
}

Plot chancesPlotOf(const review::Game& game, const Sight& sight) {
    Plot plot = Plots::byMove(sight.play(), sight.game->ply);
    plot.low.setY(-50);
    plot.high.setY(50);
    plot.left = {{-50, ReviewWords::tr("Black"), Tone::BlackEngine},
                 {0, ReviewWords::tr("Even")},
                 {50, ReviewWords::tr("White"), Tone::WhiteEngine}};
    plot.placeholder = ReviewWords::tr("No evals yet");

    Curve curve{.showsLead = true};
    QStringList readings;
    for (int index = 0; index < game.length(); ++index) {
        const auto& position = game.positions[index + 1];
        if (!position)
            continue;
        const auto mark = markOf(game, index);
        curve.points << QPointF(game.plyAfter(index + 1), review::winPercentOf(position->score) - 50);
        readings << Format::dotted(
            {ReviewWords::move(game, index), ReviewWords::eval(position), mark ? ReviewWords::name(*mark) : QString()});
        if (mark)
            plot.dots.push_back({curve.points.back(), ReviewWords::tone(*mark)});
    }
    curve.read = [readings](int index) { return readings[index]; };
    plot.curves.push_back(std::move(curve));
    return plot;
}

} // namespace shoal::ui
