#pragma once

#include "core/donation/history.h"
#include "core/state/worker.h"

#include <QThreadPool>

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
    void write(QDate day, const std::string& variant, const Tally& tally);

    QString m_folder;
    History m_history;
    /// Jobs overlap, and no moment counts twice.
    Duration m_countedUntil{};
    /// The writer's own: what the disk has not taken yet.
    History m_unwritten;
    QThreadPool m_writer;
};

} // namespace shoal::donation
