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
/// The same for a line that has its event already. Its text's memory is used again.
void relay(std::string_view json, Line& line, Envelope amended);

/// The values of a JSON array, or a lone object, each as compact JSON. None if the text is not one document.
std::optional<std::vector<std::string>> splitDocument(std::string_view json);

} // namespace shoal::events
