#pragma once

#include "core/state/state.h"

namespace shoal::ui {

/// Chooses the game for "Follow the action". It stays with a game long enough for a spectator to take it in, and
/// leaves it only for one that is clearly better, or a moment after its end.
class Director {
public:
    static constexpr Duration leastStay = 10s;
    static constexpr Duration stayAfterEnd = 2500ms;

    /// The game to show from now on, if that is another one.
    std::optional<state::GameId> cut(const state::State& state, Instant now);

private:
    std::optional<state::GameId> m_game;
    Instant m_cutAt;
    std::optional<Instant> m_endSeenAt;
};

} // namespace shoal::ui
