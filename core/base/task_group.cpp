#include "core/base/task_group.h"

#include <exception>

namespace shoal {

QCoro::Task<> TaskGroup::join() {
    co_await m_ended.until([this] { return empty(); });
}

QCoro::Task<> TaskGroup::watch(QCoro::Task<> task) {
    ++m_running;
    try {
        co_await task;
    } catch (const std::exception& exception) {
        // Expected failures are values, so this is a bug, and QCoro would swallow it.
        qFatal("Shoal met an internal error: %s", exception.what());
    }
    --m_running;
    m_ended.notify();
}

} // namespace shoal
