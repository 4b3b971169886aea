#include "core/hub/intake.h"

#include "core/events/codec.h"

namespace shoal::hub {
namespace {

/// An array, or an object that spans lines, as NDJSON. None for any other text.
std::optional<std::string> unfolded(std::string_view text) {
    std::string_view rest = trimmed(text);
    const std::string_view first = takeUntil(rest, '\n');
    const bool mayBeFolded = first.starts_with('[') || (!rest.empty() && !events::decode(first));
    const auto values = mayBeFolded ? events::splitDocument(text) : std::nullopt;
    return values ? std::optional(joined(*values, "\n")) : std::nullopt;
}

} // namespace

Result<int> Intake::take(std::string_view text, const Naming& naming) {
    constexpr std::size_t linesPerWrite = 24; // More events held at once cost more in malloc than they save in writes.
    skipPrefix(text, "\xEF\xBB\xBF");
    const std::optional<std::string> document = unfolded(text);
    text = trimmed(document ? std::string_view(*document) : text);

    const events::Timestamp now = events::timestampNow();
    std::vector<events::Line> lines;
    int known = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view json = trimmed(takeUntil(text, '\n'));
        if (json.empty())
            continue;
        if (auto event = events::decode(json)) {
            events::Envelope stamped = event->envelope;
            stamped.source = naming(stamped.source);
            stamped.received = now;
            known += event->isKnown() ? 1 : 0;
            lines.push_back(events::relay(json, std::move(*event), std::move(stamped)));
        } else {
            m_rejections.add(number, event.error().message);
        }
        if (lines.size() == linesPerWrite || text.empty()) {
            if (const auto written = m_timeline->append(lines); !written)
                return failureOf(written);
            lines.clear();
        }
    }
    return known;
}

} // namespace shoal::hub
