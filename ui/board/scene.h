#pragma once

#include "ui/board/variant_look.h"

namespace shoal::ui {

/// A move that an engine has in mind. One with no origin, a drop, is drawn as a ring.
struct Arrow {
    chess::MovePlaces move;
    chess::Color engine = chess::Color::White;

    bool operator==(const Arrow&) const = default;
};

/// All that a board shows.
struct Scene {
    chess::Diagram diagram;
    const VariantLook* look = &lookOf({});
    chess::MovePlaces lastMove;
    std::optional<chess::Place> check;
    std::vector<Arrow> arrows;
    /// Below 1, the man that made the last move is drawn that far along its way.
    double moveProgress = 1;
    /// Black is at the bottom.
    bool flipped = false;
    bool coordinates = false;

    bool operator==(const Scene&) const = default;
};

/// A position and the move that led to it, with check marked where Shoal knows the rules.
/// A FEN that cannot be read gives an empty chessboard.
Scene sceneOf(std::string_view fen, std::string_view variant, std::string_view lastMove = {});

} // namespace shoal::ui
