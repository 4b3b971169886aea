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
    const Tally tally{isMove ? 0 : 1, isMove ? 1 : 0, job.searched, job.nodes, time};
    m_history.add(today, job.terms.variant, tally);
    m_writer.start([this, today, variant = job.terms.variant, tally] { write(today, variant, tally); });
}

void HistoryKeeper::write(QDate day, const std::string& variant, const Tally& tally) {
    const bool hasWarned = !m_unwritten.days().empty();
    m_unwritten.add(day, variant, tally);
    const History pending = std::exchange(m_unwritten, {});
    for (const auto& [date, tallies] : pending.days()) {
        const auto written = addToHistory(m_folder, date, tallies);
        if (!written)
            m_unwritten.add(date, tallies);
        if (!written && !hasWarned)
            log::warning("The totals are not kept for now: {}.", written.error().message);
    }
}

} // namespace shoal::donation
