#include "core/hub/batch.h"

#include "core/base/text.h"
#include "core/events/relay.h"

#include <map>

namespace shoal::hub {
namespace {

class Coalescer {
public:
    void add(std::string_view json, const events::Event& event) {
        // What a runner needs to resume is nobody else's business.
        if (std::holds_alternative<events::GameSaving>(event.body))
            return;
        if (const auto* start = std::get_if<events::StartOfTournament>(&event.body); start && start->resume)
            return m_lines.push_back(events::relay(json, event, event.envelope).json + '\n');
        Thoughts& thoughts = m_thoughts[event.envelope.gameId];
        if (const auto* status = std::get_if<events::Status>(&event.body))
            replace(thoughts, {status->player, std::max(status->multiPv, 1)});
        else if (const auto* ponder = std::get_if<events::PonderStatus>(&event.body))
            replace(thoughts, {ponder->player, 0});
        else if (const auto* move = std::get_if<events::BestMove>(&event.body))
            dropAllOf(thoughts, move->info.player);
        else if (std::holds_alternative<events::StartOfGame>(event.body))
            thoughts.clear();
        m_lines.emplace_back(json).push_back('\n');
    }

    std::string text() const { return joined(m_lines, ""); }

private:
    /// By player and line of MultiPV: the place of the latest.
    using Thoughts = std::map<std::pair<std::string, int>, std::size_t>;

    void replace(Thoughts& thoughts, const Thoughts::key_type& key) {
        const auto [latest, isFirst] = thoughts.try_emplace(key, m_lines.size());
        if (!isFirst)
            m_lines[std::exchange(latest->second, m_lines.size())].clear();
    }

    void dropAllOf(const Thoughts& thoughts, const std::string& player) {
        for (const auto& [key, place] : thoughts) {
            if (key.first == player)
                m_lines[place].clear();
        }
    }

    std::vector<std::string> m_lines;
    TextMap<Thoughts> m_thoughts;
};

} // namespace

std::vector<Batch> nextBatches(feed::Journal::Reader& reader) {
    constexpr std::int64_t batchBytes = 1 << 20;
    std::map<std::string, Coalescer> bySource;
    const std::int64_t end = reader.place() + batchBytes;
    while (const events::Event* event = reader.nextEvent(end))
        bySource[event->envelope.source].add(reader.line(), *event);
    std::vector<Batch> batches;
    batches.reserve(bySource.size());
    for (const auto& [source, lines] : bySource)
        batches.push_back({source, lines.text()});
    return batches;
}

std::optional<Batch> takeSecondHalf(Batch& batch) {
    std::string& lines = batch.lines;
    const std::size_t cut = std::min(lines.rfind('\n', lines.size() / 2 - 1), lines.find('\n', lines.size() / 2)) + 1;
    if (cut == lines.size())
        return std::nullopt;
    Batch second{batch.source, lines.substr(cut)};
    lines.resize(cut);
    return second;
}

} // namespace shoal::hub
