#pragma once

#include "core/feed/timeline.h"

namespace shoal::feed {

/// The state at some place on a timeline. However it got there, it equals that of playing from the start.
class Cursor {
public:
    explicit Cursor(const Timeline& timeline);

    const state::State& state() const { return m_state; }
    std::int64_t place() const { return m_reader.place(); }
    /// When the next event happens. None at the end.
    std::optional<Duration> nextTime();

    /// To after all events up to that moment.
    void seek(Duration moment);
    /// To just after the timeline's so-manieth move or, for 0, just before its first.
    void seekMove(std::int64_t count);
    void seekEnd();

private:
    /// Makes sure that the cursor is not past its goal, and no further from it than a checkpoint.
    void approach(const std::function<bool(const state::State&)>& isNotPast);
    void restore(state::State state, std::int64_t place);
    const events::Event* peek();
    void step();

    const Timeline* m_timeline;
    state::State m_state;
    Journal::Reader m_reader;
    /// The reader holds an event that has not been applied.
    bool m_hasPeeked = false;
};

} // namespace shoal::feed
