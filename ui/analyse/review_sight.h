#pragma once

#include "core/review/game.h"
#include "ui/game/plot.h"
#include "ui/game/sight.h"

/// Shows an analysed game through the parts of the one-game page.
namespace shoal::ui {

/// A position in one of the engine's lines.
struct LinePlace {
    /// How many of the game's moves come before the line.
    int from = 0;
    int step = 0;

    bool operator==(const LinePlace&) const = default;
};

/// What the user is looking at: the game after so many moves, or a line that branches off there or one move sooner.
struct Viewpoint {
    int played = 0;
    std::optional<LinePlace> inLine;
    bool isFlipped = false;
};

/// The engine's line after so many moves; empty until there is one.
std::span<const review::Step> lineAfter(const review::Game& game, int played);
/// The line that the engine would have played in place of the last of those moves; empty if it agrees.
std::span<const review::Step> lineInstead(const review::Game& game, int played);

/// The game must have been replayed.
Sight sightOf(const review::Game& game, state::GameId id, const Viewpoint& viewpoint);
Plot chancesPlotOf(const review::Game& game, const Sight& sight);

} // namespace shoal::ui
