#pragma once

#include "core/state/report.h"

/// Short ways to make a state and to look into it.
namespace shoal::testing {

using Words = std::vector<std::string>;
using Points = std::map<std::string, double>;

inline state::State stateAfter(std::span<const events::Event> events,
                               state::State::Keep keep = state::State::Keep::AllMoves) {
    state::State state(keep);
    for (const events::Event& event : events)
        state.apply(event);
    return state;
}

inline const state::Game& gameAt(const state::State& state, int index) {
    return *gamesOf(state).at(index);
}

inline const state::Play& playOf(const state::Game& game) {
    if (!game.play)
        qFatal("the game has no moves");
    return *game.play;
}

inline Words movesOf(const state::Game& game, std::string_view (state::Ply::*spelling)() const = &state::Ply::uci) {
    Words moves;
    for (const state::Ply& ply : playOf(game).plies)
        moves.emplace_back((ply.*spelling)());
    return moves;
}

inline std::string sansOf(const state::Game& game) {
    return joined(movesOf(game, &state::Ply::san), " ");
}

/// Such as `1-0 * running`.
inline std::string resultsOf(const state::State& state) {
    Words results;
    for (const state::Game& game : state.games())
        results.emplace_back(resultCode(game).value_or("running"));
    return joined(results, " ");
}

inline Points pointsOf(const state::State& state, const state::Scope& scope = {}) {
    Points points;
    for (const state::Standing& row : standingsOf(state, scope).rows)
        points[row.name] = row.record.points();
    return points;
}

} // namespace shoal::testing
