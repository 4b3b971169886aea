#include "app/cli/work_log.h"

#include "core/base/log.h"

namespace shoal::cli {
namespace {

using events::WorkerPhase;

std::string describe(const state::Job& job) {
    const events::JobStarted& terms = job.terms;
    const std::string where = terms.gameUrl.empty() ? "" : ", " + terms.gameUrl;
    if (terms.variant.empty())
        return "a job";
    if (terms.kind == events::JobKind::Move)
        return fmt::format("a {} move at level {}{}", terms.variant, terms.level.value_or(0), where);
    return fmt::format("a {} analysis of {} positions{}", terms.variant, terms.positions, where);
}

} // namespace

void WorkLog::write(const events::Event& event) {
    if (const auto* status = std::get_if<events::WorkerStatus>(&event.body); status && *status != m_worker.status)
        writeStatus(*status);
    std::visit(
        [&](const auto& body) {
            if constexpr (requires { m_worker.apply({}, body, {}); })
                m_worker.apply(event.envelope.gameId, body, {});
        },
        event.body);
    if (std::holds_alternative<events::JobEnded>(event.body))
        writeEnd(m_worker.recent.constFirst());
    if (m_worker.status.phase == WorkerPhase::Stopped)
        writeTotals();
}

void WorkLog::writeStatus(const events::WorkerStatus& status) const {
    switch (status.phase) {
    case WorkerPhase::Starting:
        return log::info("Starting {} single-threaded engine{}.", status.cores, status.cores == 1 ? "" : "s");
    case WorkerPhase::Running: return log::info("Working for {} with {}.", status.server, status.engine);
    case WorkerPhase::Hindered: return log::warning("{}.", status.problem);
    case WorkerPhase::Finishing:
        return log::info("Finishing {} job{} in hand. Press Ctrl-C again to stop at once.", m_worker.jobs.size(),
                         m_worker.jobs.size() == 1 ? "" : "s");
    case WorkerPhase::Stopped: return;
    case WorkerPhase::Failed: return log::error("{}.", status.problem);
    }
}

void WorkLog::writeEnd(const state::Job& job) {
    const events::JobEnded end = job.end.value_or(events::JobEnded());
    if (end.outcome == events::JobOutcome::Delivered)
        log::progress("Finished {} in {:.3f} s.", describe(job), toSeconds(end.took));
    else
        log::warning("{} {}: {}.", end.outcome == events::JobOutcome::HandedBack ? "handed back" : "gave up on",
                     describe(job), end.reason);
    if (since(m_totalsWritten) >= 1min)
        writeTotals();
}

void WorkLog::writeTotals() {
    const state::WorkTotals& totals = m_worker.totals;
    log::info("Given in this run: analyses {}, bot moves {}, positions {}, nodes {:.1f} million.", totals.analyses,
              totals.moves, totals.positions, static_cast<double>(totals.nodes) / 1e6);
    m_totalsWritten = Clock::now();
}

} // namespace shoal::cli
