#include "ui/board/scene.h"

#include "core/state/game.h"

namespace shoal::ui {

Scene sceneOf(std::string_view fen, std::string_view variant, std::string_view lastMove) {
    const auto diagram = chess::Diagram::parse(fen);
    if (!diagram)
        return {.diagram = *chess::Diagram::parse("8/8/8/8/8/8/8/8 w - - 0 1")};

    Scene scene{.diagram = *diagram, .look = &lookOf(variant), .lastMove = chess::placesOf(lastMove)};
    const auto position = state::positionOf(fen, variant);
    if (position && position->isInCheck(position->turn())) {
        const chess::Square king = position->king(position->turn());
        scene.check = {king.file(), king.rank()};
    }
    return scene;
}

} // namespace shoal::ui
