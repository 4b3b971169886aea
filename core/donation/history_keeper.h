#pragma once

#include "core/donation/history.h"
#include "core/state/worker.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace shoal::donation {

QString historyFolderIn(const QString& dataFolder);

/// Counts each job that ends, and writes it down at once on another thread. Its end waits for that.
class HistoryKeeper {
public:
    explicit HistoryKeeper(const QString& dataFolder);

    /// What was on disk when it began, and its own counts since.
    const History& history() const { return m_history; }
    /// `now` is on the clock of the job's `startedAt`.
    void record(const state::Job& job, const QList<state::Job>& stillInHand, Duration now, QDate today);

private:
    void holdBack(QDate day, const TallyByVariant& tallies);
    void write();

    QString m_folder;
    History m_history;
    /// Jobs overlap, and no moment counts twice.
    Duration m_countedUntil{};
    std::mutex m_mutex;
    /// What the disk has not taken yet. Jobs that end during one write go into the next together.
    std::map<QDate, TallyByVariant> m_unwritten;
    std::atomic<bool> m_isWriteDue = false;
    /// The writer's own.
    bool m_isFailing = false;
    QThreadPool m_writer;
};

} // namespace shoal::donation
