#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace shoal::events {

/// A longer text is cut short, unless it is a game's history.
inline constexpr std::size_t longestText = 4096;

/// Which members of the envelope a JSON object names, whatever their values, by their places in the schema.
using NamedMembers = std::bitset<8>;

/// Reads one JSON object. A member that is absent, null or wrongly typed keeps its default, and an unknown type
/// gives `Unknown`. It fails without a `type`, without the `info` or `result` that the type needs, and with lists that
/// would take memory out of all proportion.
Result<Event> decode(std::string_view json);
/// The same into an event whose memory is used again. After a failure it holds anything.
Result<NamedMembers> decode(std::string_view json, Event& event);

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
