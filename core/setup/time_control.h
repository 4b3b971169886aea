#pragma once

#include "core/setup/settings.h"

namespace shoal::setup {

/// No clock, increment or wait is longer, so that sums of them cannot overflow.
inline constexpr Duration longestTime = 24h * 365;

/// `[MOVES/][MINUTES:]SECONDS[+INCREMENT]`, to the nearest millisecond.
Result<TimeControl> parseTimeControl(std::string_view text);
/// As in the PGN's `TimeControl` tag: `40/1+0.01`.
std::string toText(const TimeControl& control);

/// Seconds with an optional `s`, to the nearest millisecond.
Result<Duration> parseSeconds(std::string_view text);
/// With no more decimals than it takes: `60`, `0.01`.
std::string secondsText(Duration time);

} // namespace shoal::setup
