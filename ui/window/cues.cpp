#include "ui/window/cues.h"

namespace shoal::ui {
namespace {

/// A game of a hub's catch-up comes all at once.
bool hasTakenTime(const state::State& state, const state::Game& game) {
    return (game.isRunning() ? state.now() : game.endedAt) - game.startedAt >= 1s;
}

} // namespace

std::optional<Cue> Cues::take(const studio::Frame& frame, std::optional<state::GameId> inView) {
    const auto isRested = [now = frame.playhead.seenAt](Instant& last, Duration rest) {
        return now - std::exchange(last, now) >= rest;
    };
    std::optional<Cue> cue;
    if (flowsOn(frame)) {
        if (inView && hasMoved(frame.state, *inView) && isRested(m_lastMove, 200ms))
            cue = Cue::Move;
        if ((inView ? hasEnded(frame.state, *inView) : hasAnyEnded(frame.state)) && isRested(m_lastResult, 1s))
            cue = Cue::Result;
    }
    m_before = frame;
    return cue;
}

/// False after a seek, a step, a jump to the live end, and in fast play.
bool Cues::flowsOn(const studio::Frame& frame) const {
    using enum feed::Playhead::Mode;
    constexpr Duration slack = 50ms;
    const feed::Playhead& before = m_before.playhead;
    const feed::Playhead& now = frame.playhead;
    if (frame.showing != m_before.showing || before.mode == Paused || now.mode == Paused)
        return false;
    if (before.mode == Live)
        return now.mode == Live;
    return now.speed <= 1 && now.moment <= before.momentAt(now.seenAt) + slack;
}

bool Cues::hasMoved(const state::State& state, state::GameId id) const {
    const auto before = m_before.state.findGame(id);
    const auto now = state.findGame(id);
    return before && now && (*now)->ply == (*before)->ply + 1 && hasTakenTime(state, **now);
}

bool Cues::hasEnded(const state::State& state, state::GameId id) const {
    const auto before = m_before.state.findGame(id);
    const auto now = state.findGame(id);
    return before && now && (*before)->isRunning() && (*now)->result && (*now)->result->counts() &&
           hasTakenTime(state, **now);
}

bool Cues::hasAnyEnded(const state::State& state) const {
    return state.ledger().results().size() > m_before.state.ledger().results().size() &&
           std::ranges::any_of(m_before.state.boards(),
                               [&](const state::Board& board) { return board.game && hasEnded(state, *board.game); });
}

} // namespace shoal::ui
