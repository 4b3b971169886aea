#pragma once

#include "core/events/event.h"
#include "core/state/worker.h"

namespace shoal::cli {

/// Tells a volunteer at a terminal what the worker's events say.
class WorkLog {
public:
    void write(const events::Event& event);

private:
    void writeStatus(const events::WorkerStatus& status) const;
    void writeEnd(const state::Job& job);
    void writeTotals();

    state::Worker m_worker;
    Instant m_totalsWritten = Clock::now();
};

} // namespace shoal::cli
