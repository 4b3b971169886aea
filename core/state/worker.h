#pragma once

#include "core/events/worker_events.h"

#include <QList>

namespace shoal::state {

struct Job {
    std::string id;
    events::JobStarted terms;
    Duration startedAt{};
    /// The position that an engine began last.
    events::JobSearching shown;
    /// One a ply, from White's view, filling in as positions are searched.
    QList<events::Eval> evals;
    int searched = 0;
    std::int64_t nodes = 0;
    std::string bestMove;
    std::optional<events::JobEnded> end;

    bool wentWrong() const { return end && end->outcome != events::JobOutcome::Delivered; }
    bool operator==(const Job&) const = default;
};

using events::WorkTotals;

/// A fishnet worker, as its events show it.
struct Worker {
    static constexpr int recentKept = 50;
    static constexpr int maxJobs = 1024;

    events::WorkerStatus status;
    QList<Job> jobs;
    /// Ended jobs, newest first.
    QList<Job> recent;
    WorkTotals totals;

    void apply(std::string_view jobId, const events::WorkerStatus& event, Duration now);
    void apply(std::string_view jobId, const events::JobStarted& event, Duration now);
    void apply(std::string_view jobId, const events::JobSearching& event, Duration now);
    void apply(std::string_view jobId, const events::JobSearched& event, Duration now);
    void apply(std::string_view jobId, const events::JobEnded& event, Duration now);

    bool operator==(const Worker&) const = default;
};

} // namespace shoal::state
