#pragma once

#include "core/base/condition.h"

namespace shoal {

/// Owns running tasks. A QCoro task cannot be cancelled, so its owner tells it to stop and then awaits `join()`.
class TaskGroup {
public:
    void add(QCoro::Task<> task) { watch(std::move(task)); }
    bool empty() const { return m_running == 0; }
    QCoro::Task<> join();

private:
    QCoro::Task<> watch(QCoro::Task<> task);

    int m_running = 0;
    Condition m_ended;
};

} // namespace shoal
