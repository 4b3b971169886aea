#pragma once

#include "core/chess/diagram.h"
#include "core/insight/moment.h"
#include "ui/parts/format.h"
#include "ui/theme/theme.h"

namespace shoal::ui {

/// A judgement of a move, such as `??`.
struct MoveMark {
    QString glyph;
    Tone tone = Tone::Plain;
};

/// What the parts of the game page show: one moment of a game that has its moves.
struct Sight {
    Shared<state::Game> game;
    state::Tournament tournament;
    insight::Moment moment;
    /// The other game of the pair, once its moves are at hand.
    std::optional<Shared<state::Game>> reversed;
    state::Tournament reversedTournament;
    bool isFollowing = true;
    bool isFlipped = false;
    /// By their places in the plies.
    std::map<int, MoveMark> marks;

    const state::Play& play() const { return *game->play; }
};

inline QString engineName(const state::Game& game, chess::Color side) {
    return game.names[side].empty() ? QCoreApplication::translate("Sight", "Unknown") : Format::text(game.names[side]);
}

/// `24.Nf5` or `24…a4`, for the move with that `Ply::number`.
inline QString numberedMove(int ply, std::string_view move) {
    const bool isWhites = chess::turnAt(ply - 1) == chess::Color::White;
    return QString::number(chess::moveNumberAt(ply - 1)) + (isWhites ? "." : "…") + Format::text(move);
}

} // namespace shoal::ui
