#include "core/donation/history_keeper.h"

#include "core/base/log.h"

#include <QDir>

namespace shoal::donation {

QString historyFolderIn(const QString& dataFolder) {
    return QDir(dataFolder).filePath("history");
}

HistoryKeeper::HistoryKeeper(const QString& dataFolder)
    : m_folder(historyFolderIn(dataFolder)), m_history(readHistory(m_folder)) {
    m_writer.setMaxThreadCount(1);
}

void HistoryKeeper::record(const state::Job& job, const QList<state::Job>& stillInHand, Duration now, QDate today) {
    if (!job.end || job.end->outcome != events::JobOutcome::Delivered)
        return;
    // The time since the oldest job in hand began is left for that one.
    const Duration until = stillInHand.empty() ? now : std::min(now, stillInHand.first().startedAt);
    const Duration time = std::max(until - std::max(job.startedAt, m_countedUntil), 0ms);
    m_countedUntil = std::max(m_countedUntil, until);

    const bool isMove = job.terms.kind == events::JobKind::Move;
    const TallyByVariant tallies{{job.terms.variant, {isMove ? 0 : 1, isMove ? 1 : 0, job.searched, job.nodes, time}}};
    m_history.add(today, tallies);
    holdBack(today, tallies);
    if (!m_isWriteDue.exchange(true))
        m_writer.start([this] { write(); });
}

void HistoryKeeper::holdBack(QDate day, const TallyByVariant& tallies) {
    const std::scoped_lock lock(m_mutex);
    addTo(m_unwritten[day], tallies);
}

void HistoryKeeper::write() {
    m_isWriteDue = false;
    std::unique_lock lock(m_mutex);
    const auto pending = std::exchange(m_unwritten, {});
    lock.unlock();
    Result<> outcome;
    for (const auto& [day, tallies] : pending) {
        if (const auto written = addToHistory(m_folder, day, tallies); !written) {
            holdBack(day, tallies);
            outcome = written;
        }
    }
    if (!pending.empty() && !std::exchange(m_isFailing, !outcome) && !outcome)
        log::warning("The totals are not kept for now: {}.", outcome.error().message);
}

} // namespace shoal::donation
