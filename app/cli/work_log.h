#pragma once

#include "core/donation/donor.h"

#include <QTimer>

namespace shoal::cli {

/// Tells a volunteer what the worker does: in plain lines, and on a terminal also in a status line below them.
class WorkLog {
public:
    explicit WorkLog(const donation::Donor& donor);
    ~WorkLog();
    Q_DISABLE_COPY_MOVE(WorkLog)

private:
    void write(const events::Event& event);
    void writeStatus(const events::WorkerStatus& status) const;
    void writeEnd(const state::Job& job);
    void writeTotals();
    void writeDownload();
    void drawStatusLine() const;
    std::string activity() const;

    const donation::Donor& m_donor;
    Instant m_totalsWritten = Clock::now();
    std::string m_download;
    QTimer m_redraw;
};

} // namespace shoal::cli
