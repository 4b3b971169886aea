#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

namespace shoal::events {

/// Reads one JSON object. A member that is absent, null or wrongly typed keeps its default, and an unknown type
/// gives `Unknown`. It fails only without a `type`, or without the `info` or `result` that the type needs.
Result<Event> decode(std::string_view json);

/// One line of compact JSON, without its line end.
std::string encode(const Event& event);

} // namespace shoal::events
