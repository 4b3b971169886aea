#pragma once

#include "core/feed/cursor.h"
#include "core/feed/playhead.h"

namespace shoal::feed {

/// Moves a playhead along a timeline. It reads no clock: `advance` tells it the time.
class Player {
public:
    Player(const Timeline& timeline, Instant now);

    /// Shows all that is due by now. The controls below act at the time last given here.
    void advance(Instant now);
    /// When `advance` next has something to show, unless the timeline grows before that.
    Instant due();

    void play();
    void pause();
    void goLive();
    void setSpeed(double speed);
    void seek(Duration moment);
    void step(int moves);
    /// Events are arriving as they happen. Goes live, unless the spectator has taken the controls.
    void noteLiveFeed();

    const state::State& state() const { return isLive() ? m_timeline->head() : m_cursor.state(); }
    const Playhead& playhead() const { return m_playhead; }
    /// The oldest place in the journal that playing on needs.
    std::int64_t place() const { return isLive() ? m_timeline->journal().end() : m_cursor.place(); }

private:
    using Mode = Playhead::Mode;

    bool isLive() const { return m_playhead.mode == Mode::Live; }
    void takeControl(Mode mode);
    void playOn();

    const Timeline* m_timeline;
    Cursor m_cursor;
    Playhead m_playhead;
    /// What `m_playhead.moment` lacks of the true moment, so that a slow pace is not lost to rounding.
    std::chrono::duration<double, std::milli> m_fraction{};
    Duration m_lastHeadTime{-1};
    bool m_isFeedLive = false;
    bool m_isControlled = false;
};

} // namespace shoal::feed
