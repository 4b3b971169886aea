#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

#include <algorithm>
#include <array>

namespace shoal::events {

/// Reads one JSON object. A member that is absent, null or wrongly typed keeps its default, and an unknown type
/// gives `Unknown`. It fails only without a `type`, or without the `info` or `result` that the type needs.
Result<Event> decode(std::string_view json);

/// One line of compact JSON, without its line end.
std::string encode(const Event& event);

/// The members in which `after` differs from `before`, as a JSON object.
std::string encodeChanges(const Envelope& before, const Envelope& after);

/// An engine option with such a name is never kept or passed on.
inline bool namesSecret(std::string_view name) {
    constexpr std::array words{"token", "password", "secret", "apikey", "api_key", "api-key"};
    return std::ranges::any_of(words, [text = lowered(name)](std::string_view word) { return contains(text, word); });
}

} // namespace shoal::events
