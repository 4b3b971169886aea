#include "core/hub/intake.h"

#include "core/events/codec.h"

namespace shoal::hub {
namespace {

constexpr std::size_t bytesPerWrite = 64 << 10;

/// An array, or an object that spans lines, as NDJSON. None for any other text.
std::optional<std::string> unfolded(std::string_view text) {
    std::string_view rest = trimmed(text);
    const std::string_view first = takeUntil(rest, '\n');
    const bool mayBeFolded = first.starts_with('[') || (!rest.empty() && !events::decode(first));
    return mayBeFolded ? events::unfoldDocument(text) : std::nullopt;
}

void stamp(events::Envelope& envelope, const Intake::Naming& naming, events::Timestamp now) {
    // In a catch-up, the distance between the two stamps tells how long a source has been quiet.
    if (envelope.snapshot && envelope.sent && envelope.received)
        envelope.sent = now - (*envelope.received - *envelope.sent);
    naming(envelope.source);
    envelope.received = now;
}

Result<> readLine(std::string_view json, const std::function<void(events::Envelope&)>& amend, events::Line& line) {
    constexpr std::size_t mostBytes = feed::LineSplitter::maxLineBytes;
    Result<> read = events::relay(json, amend, line);
    if (read && line.json.size() >= mostBytes) // It could not be read back.
        return fail("with its stamps it is longer than the limit of {} MiB", mostBytes >> 20);
    return read;
}

} // namespace

Result<Receipt> Intake::take(std::string_view text, const Naming& naming) {
    skipPrefix(text, "\xEF\xBB\xBF");
    const std::optional<std::string> document = unfolded(text);
    text = document ? std::string_view(*document) : text;

    const std::function amend = [&naming, now = events::timestampNow()](events::Envelope& envelope) {
        stamp(envelope, naming, now);
    };
    Receipt receipt;
    for (int number = 1; !text.empty();) {
        std::size_t lines = 0;
        std::size_t bytes = 0;
        for (; lines < m_lines.size() && bytes < bytesPerWrite && !text.empty(); ++number) {
            const std::string_view json = trimmed(takeUntil(text, '\n'));
            if (json.empty())
                continue;
            bytes += json.size();
            if (const Result<> read = readLine(json, amend, m_lines[lines]))
                receipt.events += m_lines[lines++].event.counts() ? 1 : 0;
            else
                reject(number, read.error(), receipt);
        }
        if (const Result<> written = write(lines, bytes, receipt); !written)
            return failureOf(written);
    }
    return receipt;
}

Result<> Intake::write(std::size_t lines, std::size_t bytes, Receipt& receipt) {
    const state::State& head = m_timeline->head();
    const std::int64_t before = head.excess().events;
    Result<> written = m_timeline->append(std::span(m_lines).first(lines));
    if (const auto excess = static_cast<int>(head.excess().events - before);
        excess > 0 && std::exchange(receipt.rejected, receipt.rejected + excess) == 0)
        receipt.firstRejection = "an event past " + head.describe(head.excess().limit);
    if (bytes > 2 * bytesPerWrite) // Lines keep their memory.
        m_lines = std::vector<events::Line>(m_lines.size());
    return written;
}

void Intake::reject(int line, const Error& cause, Receipt& receipt) {
    m_rejections.add(line, cause.message);
    if (receipt.rejected++ == 0)
        receipt.firstRejection = fmt::format("line {}: {}", line, cause.message);
}

} // namespace shoal::hub
