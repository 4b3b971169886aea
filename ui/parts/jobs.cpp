#include "ui/parts/jobs.h"

#include "ui/parts/format.h"

namespace shoal::ui {
namespace {

using events::JobKind;
using state::Job;

JobKind kindOf(const Job& job) {
    return job.terms.kind;
}

const Job* findJob(const state::Worker& worker, const std::string& id) {
    for (const QList<Job>* list : {&worker.jobs, &worker.recent}) {
        if (const auto found = std::ranges::find(*list, id, &Job::id); found != list->end())
            return &*found;
    }
    return nullptr;
}

} // namespace

void JobSeats::update(const state::Worker& worker) {
    std::erase_if(m_jobs, [&](const Job& seated) { return !seated.end && !findJob(worker, seated.id); });
    for (Job& seated : m_jobs) {
        if (const Job* current = findJob(worker, seated.id))
            seated = *current;
    }
    for (const Job& job : worker.jobs)
        seat(job);
    // Many jobs begin and end between two looks.
    for (const JobKind kind : {JobKind::Analysis, JobKind::Move}) {
        const auto latest = std::ranges::find(worker.recent, kind, kindOf);
        if (latest != worker.recent.end() && std::ranges::count(worker.jobs, kind, kindOf) == 0)
            seat(*latest);
    }
}

void JobSeats::seat(const Job& job) {
    // Until an engine has begun on it there is no board to show.
    if (job.shown.fen.empty() || std::ranges::count(m_jobs, job.id, &Job::id) > 0)
        return;
    const auto free =
        std::ranges::find_if(m_jobs, [&](const Job& old) { return old.end && kindOf(old) == kindOf(job); });
    if (free == m_jobs.end())
        m_jobs.push_back(job);
    else
        *free = job;
}

QString JobWords::kind(const Job& job) {
    return kindOf(job) == JobKind::Analysis ? tr("Analysis") : tr("Bot move");
}

QString JobWords::terms(const Job& job) {
    const bool hasLevel = kindOf(job) == JobKind::Move && job.terms.level;
    return Format::dotted(
        {Format::words(job.terms.variant), hasLevel ? tr("level %1").arg(job.terms.level.value_or(0)) : QString()});
}

QString JobWords::progress(const Job& job) {
    if (job.wentWrong())
        return job.end->outcome == events::JobOutcome::HandedBack ? tr("Handed back") : tr("Not delivered");
    if (kindOf(job) == JobKind::Move)
        return job.end ? tr("Played %1").arg(Format::text(job.bestMove)) : tr("Thinking");
    if (job.end)
        return tr("%Ln positions", nullptr, Format::quantity(job.searched));
    return tr("%L1 of %Ln positions", nullptr, Format::quantity(job.terms.positions)).arg(job.searched);
}

QString JobWords::rest(events::Rest rest) {
    using enum events::Rest;
    switch (rest) {
    case Sleep: return tr("The computer is going to sleep");
    case CoresClaimed: return tr("Your tournament or analysis has the cores. Work goes on when it ends");
    case Battery: return tr("The computer is on battery. Work goes on when it is plugged in");
    case OutsideHours: return tr("It is outside your set hours. Work goes on when they begin");
    case EnoughGames: return tr("It has had its games for this hour. Work goes on within the hour");
    case OtherPrograms: break;
    }
    return tr("Your other programs need the processor. Work goes on when they are done");
}

QString JobWords::phase(events::WorkerPhase phase) {
    using enum events::WorkerPhase;
    switch (phase) {
    case Starting: return tr("Starting the engine");
    case Running: return tr("Waiting for work");
    case Hindered: return tr("Cannot get work");
    case Finishing: return tr("Finishing the jobs in hand");
    case Failed: return tr("Stopped by a problem");
    case Stopped: break;
    }
    return tr("Paused");
}

} // namespace shoal::ui
