#pragma once

#include "core/base/time.h"

#include <optional>
#include <string>

namespace shoal::events {

/// Reads `[-][D.]H:M:S[.fraction]`, in which no field has an upper bound.
std::optional<Duration> parseTime(std::string_view text);

/// `30:15:00.000`, as clocks are written.
std::string formatTime(Duration time);
/// `1.06:15:00.000`, as .NET writes a span.
std::string formatSpan(Duration span);

} // namespace shoal::events
