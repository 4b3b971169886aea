#pragma once

#include "core/studio/frame.h"

namespace shoal::ui {

enum class Cue : std::uint8_t { Move, Result };

/// Decides what is worth a sound: only what happens before the spectator's eyes, at a pace that the ear can follow.
class Cues {
public:
    /// Takes each frame in turn. With no game in view, the result of any counts.
    std::optional<Cue> take(const studio::Frame& frame, std::optional<state::GameId> inView);

private:
    bool flowsOn(const studio::Frame& frame) const;
    bool hasMoved(const state::State& state, state::GameId id) const;
    bool hasEnded(const state::State& state, state::GameId id) const;
    bool hasAnyEnded(const state::State& state) const;

    studio::Frame m_before;
    Instant m_lastMove;
    Instant m_lastResult;
};

} // namespace shoal::ui
