#include "core/state/worker.h"

namespace shoal::state {

using namespace events;

void Worker::apply(std::string_view, const WorkerStatus& event, Duration) {
    status = event;
    totals = std::exchange(status.totals, std::nullopt).value_or(totals);
    // A worker that was killed never ended its jobs.
    if (event.phase == WorkerPhase::Starting || event.phase >= WorkerPhase::Stopped)
        jobs.clear();
}

void Worker::apply(std::string_view jobId, const JobStarted& event, Duration now) {
    constexpr int maxPlies = 10'001;
    jobs.removeIf([jobId](const Job& job) { return job.id == jobId; });
    if (jobs.size() == maxJobs)
        jobs.removeFirst();
    const int plies = event.kind == JobKind::Analysis ? std::clamp(event.plies, 0, maxPlies) : 0;
    jobs.append({.id = std::string(jobId), .terms = event, .startedAt = now, .evals = QList<Eval>(plies)});
}

void Worker::apply(std::string_view jobId, const JobSearching& event, Duration) {
    if (const auto job = std::ranges::find(jobs, jobId, &Job::id); job != jobs.end())
        job->shown = event;
}

void Worker::apply(std::string_view jobId, const JobSearched& event, Duration) {
    const auto job = std::ranges::find(jobs, jobId, &Job::id);
    if (job == jobs.end())
        return;
    if (event.ply >= 0 && event.ply < job->evals.size())
        job->evals[event.ply] = event.eval;
    constexpr std::int64_t mostNodes = std::int64_t{1} << 40; // So that no feed can overflow the totals.
    ++job->searched;
    job->nodes += std::clamp<std::int64_t>(event.nodes, 0, mostNodes);
    job->bestMove = event.bestMove;
}

void Worker::apply(std::string_view jobId, const JobEnded& event, Duration) {
    const auto job = std::ranges::find(jobs, jobId, &Job::id);
    if (job == jobs.end())
        return;
    job->end = event;
    if (event.outcome == JobOutcome::Delivered) {
        ++(job->terms.kind == JobKind::Analysis ? totals.analyses : totals.moves);
        totals.positions += job->searched;
        totals.nodes += job->nodes;
    }
    recent.prepend(std::move(*job));
    recent.resize(std::min<qsizetype>(recent.size(), recentKept));
    jobs.erase(job);
}

} // namespace shoal::state
