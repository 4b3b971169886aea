#include "ui/board/changes.h"

#include "ui/board/board_geometry.h"

namespace shoal::ui {
namespace {

bool haveSameFrame(const Scene& a, const Scene& b) {
    const auto frameOf = [](const Scene& scene) {
        return std::tuple(scene.look, scene.diagram.files(), scene.diagram.ranks(), scene.diagram.pockets(),
                          scene.flipped, scene.coordinates);
    };
    return frameOf(a) == frameOf(b);
}

} // namespace

QRegion changesBetween(const Scene& before, const Scene& after, const QRect& room) {
    constexpr int smallestCell = 32;
    // Cells are whole pixels of the screen, so at another scale each lies a little off, by less than this.
    constexpr QMargins slack(8, 8, 8, 8);
    const BoardGeometry geometry(after, room);
    if (geometry.cell() < smallestCell || !haveSameFrame(before, after))
        return room;

    QRegion changed;
    const auto around = [&](const std::optional<chess::Place>& place) {
        return place && after.diagram.contains(*place) ? geometry.rectOf(*place) + slack : QRect();
    };
    for (int rank = 0; rank < after.diagram.ranks(); ++rank) {
        for (int file = 0; file < after.diagram.files(); ++file) {
            if (const chess::Place place{file, rank}; before.diagram.at(place) != after.diagram.at(place))
                changed += around(place);
        }
    }
    for (const Scene* scene : {&before, &after}) {
        const auto& [from, to, newPiece] = scene->lastMove;
        if (before.lastMove != after.lastMove)
            changed += QRegion(around(from)) + around(to);
        if (scene->moveProgress < 1)
            changed += around(from) | around(to);
        if (before.check != after.check)
            changed += around(scene->check);
        for (const Arrow& arrow : before.arrows == after.arrows ? std::span<const Arrow>() : scene->arrows)
            changed += around(arrow.move.from) | around(arrow.move.to);
    }
    return changed & room;
}

} // namespace shoal::ui
