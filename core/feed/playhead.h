#pragma once

#include "core/base/time.h"

#include <cstdint>

namespace shoal::feed {

/// A place on a timeline, and how it moves.
struct Playhead {
    enum class Mode : std::uint8_t {
        Paused,
        Playing,
        /// Playing has reached the end, and goes on if more comes.
        AtEnd,
        /// Each event shows as it arrives.
        Live,
    };

    Mode mode = Mode::Playing;
    /// As the spectator set it.
    double speed = 1;
    /// Timeline time for each unit of real time: the speed, less for games that would flash by, and 0 at rest.
    double pace = 0;
    Duration moment{};
    /// When it was at `moment`.
    Instant seenAt;

    /// For clocks, which tick between frames.
    Duration momentAt(Instant now) const {
        return moment + scaled(std::chrono::duration_cast<Duration>(now - seenAt), pace);
    }
};

} // namespace shoal::feed
