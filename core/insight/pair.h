#pragma once

#include "core/state/state.h"

namespace shoal::insight {

/// The game that the same engines play from the same opening with the colours changed. Where an opening comes round
/// again, the n-th game of one colouring goes with the n-th of the other. A game without a result has no partner.
std::optional<state::GameId> reversedOf(const state::State& state, const state::Game& game);

/// The first move in which two games differ, as its place in the plies of each.
struct Departure {
    int index = 0;
    int otherIndex = 0;

    bool operator==(const Departure&) const = default;
};

/// None while they run alike, or if lost moves hide the place.
std::optional<Departure> departureOf(const state::Play& play, const state::Play& other);

} // namespace shoal::insight
