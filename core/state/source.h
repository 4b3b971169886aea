#pragma once

#include "core/base/copy_on_write.h"
#include "core/events/event.h"
#include "core/state/ids.h"
#include "core/state/worker.h"

namespace shoal::state {

/// Places one clock's stamps on the timeline.
class StampClock {
public:
    StampClock() = default;
    StampClock(events::Timestamp stamp, Duration time) : m_origin(stamp - time) {}

    /// None for a first stamp, and after a leap, as when a clock is set or recordings are joined.
    std::optional<Duration> timeOf(events::Timestamp stamp, Duration now) const {
        if (!m_origin)
            return std::nullopt;
        const Duration time = stamp - *m_origin;
        return time < now - 1min || time > now + 24h ? std::nullopt : std::optional(time);
    }

    bool operator==(const StampClock&) const = default;

private:
    std::optional<events::Timestamp> m_origin;
};

/// The highest sequence number of each of a producer's latest runs.
class SequenceMarks {
public:
    /// False if the event has been seen before. Otherwise it is marked as seen.
    bool admit(const events::Envelope& envelope) {
        constexpr int runsKept = 256;
        if (envelope.sequence <= 0)
            return true;
        auto run = std::ranges::find(m_runs, envelope.runId, &Run::first);
        if (run == m_runs.end()) {
            m_runs.resize(std::min<qsizetype>(m_runs.size(), runsKept));
            run = m_runs.emplace(m_runs.begin(), envelope.runId, 0);
        }
        const bool isNew = envelope.sequence > run->second;
        run->second = std::max(run->second, envelope.sequence);
        return isNew;
    }

    bool operator==(const SequenceMarks&) const = default;

private:
    using Run = std::pair<std::string, std::int64_t>;
    QList<Run> m_runs;
};

/// A producing machine.
struct Source {
    SourceId id{};
    std::string name;
    /// The current one, and all that the state holds.
    std::optional<TournamentId> tournament;
    SharedList<TournamentId, 16> tournaments;
    /// How often a catch-up has replaced them.
    int era = 0;
    std::optional<Shared<Worker>> worker;
    /// The place of each of its boards in the state's list.
    Shared<TextMap<int>> boards;
    SequenceMarks marks;
    /// The producer's clock, and that of the hub at which its events arrived.
    StampClock clock;
    StampClock arrivals;
    Duration lastHeard{};
    /// It has been seen to report live between moves, so a long silence means trouble.
    bool isTalkative = false;

    /// From then on its clocks stand still.
    Duration silentFrom() const { return isTalkative ? lastHeard + 1min : Duration::max(); }
    bool isLongGoneAt(Duration moment) const { return moment - lastHeard >= 24h; }

    bool operator==(const Source&) const = default;
};

} // namespace shoal::state
