#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

namespace shoal::events {

/// An event with its text, in which unknown types and members survive: compact JSON on one line, without secrets.
struct Line {
    Event event;
    std::string json;
};

Line toLine(Event event);

/// The line for an event that was decoded from `json` and has since been given another envelope.
Line relay(std::string_view json, Event event, Envelope amended);
/// Decodes and amends in one, into a line whose memory is used again.
Result<> relay(std::string_view json, const std::function<void(Envelope&)>& amend, Line& line);

/// The values of a JSON array, or a lone object, as NDJSON. None if the text is not one document.
std::optional<std::string> unfoldDocument(std::string_view json);

} // namespace shoal::events
