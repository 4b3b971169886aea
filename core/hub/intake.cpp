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

events::Envelope stamped(events::Envelope envelope, const Intake::Naming& naming, events::Timestamp now) {
    // In a catch-up, the distance between the two stamps tells how long a source has been quiet.
    if (envelope.snapshot && envelope.sent && envelope.received)
        envelope.sent = now - (*envelope.received - *envelope.sent);
    envelope.source = naming(envelope.source);
    envelope.received = now;
    return envelope;
}

} // namespace

Result<Receipt> Intake::take(std::string_view text, const Naming& naming) {
    skipPrefix(text, "\xEF\xBB\xBF");
    const std::optional<std::string> document = unfolded(text);
    text = document ? std::string_view(*document) : text;

    const events::Timestamp now = events::timestampNow();
    Receipt receipt;
    for (int number = 1; !text.empty();) {
        auto line = m_lines.begin();
        for (; line != m_lines.end() && !text.empty(); ++number) {
            const std::string_view json = trimmed(takeUntil(text, '\n'));
            if (json.empty())
                continue;
            if (auto event = events::decode(json)) {
                receipt.events += event->isKnown() ? 1 : 0;
                line->event = std::move(*event);
                events::relay(json, *line, stamped(line->event.envelope, naming, now));
                ++line;
            } else {
                reject(number, event.error(), receipt);
            }
        }
        if (const auto written = m_timeline->append({m_lines.begin(), line}); !written)
            return failureOf(written);
    }
    return receipt;
}

void Intake::reject(int line, const Error& cause, Receipt& receipt) {
    m_rejections.add(line, cause.message);
    if (receipt.rejected++ == 0)
        receipt.firstRejection = fmt::format("line {}: {}", line, cause.message);
}

} // namespace shoal::hub
