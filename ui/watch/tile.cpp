#include "ui/watch/tile.h"

#include "core/chess/diagram.h"
#include "core/insight/moment.h"
#include "core/state/forfeits.h"
#include "ui/board/eval_bar.h"
#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

namespace shoal::ui {
namespace {

using chess::Color;

double whiteShareAtEnd(const events::GameResult& result) {
    return result.counts() ? halfPointsOf(Color::White, result.outcome) / 2.0 : 0.5;
}

} // namespace

Tile Tiles::ofGame(const state::State& state, const state::Game& game) {
    Tile tile{.board = {.fen = game.fen, .variant = game.variant}};
    if (game.play && !game.play->plies.empty())
        tile.board.lastMove = game.play->plies.back().uci();
    for (const Color side : chess::bothColors)
        tile.players[side].name = game.names[side].empty() ? tr("Unknown") : Format::text(game.names[side]);
    const QString source = Format::text(state.sourceOf(game).name);
    const QString board = Format::text(game.board);
    tile.caption = Format::dotted({source, source.isEmpty() && !board.isEmpty() ? tr("board %1").arg(board) : board,
                                   tr("move %1").arg(chess::moveNumberAt(game.result ? game.ply - 1 : game.ply))});
    if (game.result) {
        tile.board.verdict = Format::outcome(*game.result);
        tile.board.reason = Format::reason(*game.result);
    }
    return tile;
}

void Tiles::advance(Tile& tile, const state::State& state, const state::Game& game, Duration moment) {
    const state::Tournament& tournament = state.tournamentOf(game);
    const bool isRunning = game.isRunning() && !tournament.isOver;
    if (isRunning && moment >= state.sourceOf(game).silentFrom())
        markSilent(tile);
    else if (std::exchange(tile.isTroubled, false))
        tile.board.verdict.clear();
    for (const Color side : chess::bothColors) {
        Tile::Player& player = tile.players[side];
        player.isThinking = isRunning && !tile.isTroubled && side == game.turn();
        if (game.play && game.play->hasClock(side))
            player.clock = hasFlagged(game, side) ? 0ms : Format::shownOnClock(state.clockOf(game, side, moment));
    }
    if (!game.result && game.play)
        tile.eval = insight::latestEval(game, tournament);
    tile.whiteShare = game.result ? whiteShareAtEnd(*game.result) : whiteShareOf(tile.eval);
}

Tile Tiles::ofJob(const state::Source& source, const state::Job& job) {
    Tile tile{.board = {.fen = job.shown.fen, .variant = job.terms.variant, .lastMove = job.shown.lastMove},
              .players = {.white = {.name = JobWords::progress(job), .isThinking = !job.end},
                          .black = {.name = Format::dotted({JobWords::kind(job), JobWords::terms(job)})}},
              .caption = Format::text(source.name)};
    // A game is searched from its end, so the position after the shown one has the newest eval.
    if (!job.evals.empty() && job.shown.ply >= 0)
        tile.eval = job.evals.value(qsizetype{job.shown.ply} + (job.end ? 0 : 1));
    tile.whiteShare = whiteShareOf(tile.eval);
    return tile;
}

Tile Tiles::ofIdleWorker(const state::Source& source, const events::WorkerStatus& status) {
    const QString reason = status.rest ? JobWords::rest(*status.rest) : Format::words(status.problem);
    return {.board = {.verdict = JobWords::phase(status.phase), .reason = reason},
            .players = {.white = {.name = Format::text(status.server)}, .black = {.name = Format::text(status.engine)}},
            .caption = Format::text(source.name),
            .isTroubled = !status.problem.empty()};
}

void Tiles::markSilent(Tile& tile) {
    tile.isTroubled = true;
    tile.board.verdict = tr("No signal");
    tile.board.reason.clear();
}

QString Tiles::describe(const Tile& tile) {
    QStringList lines;
    for (const Color side : chess::bothColors) {
        const Tile::Player& player = tile.players[side];
        lines << Format::dotted({player.name, player.clock ? Format::clock(*player.clock) : QString()});
    }
    lines << Format::dotted({tile.caption, Format::eval(tile.eval), tile.board.verdict, tile.board.reason});
    return lines.join('\n');
}

} // namespace shoal::ui
