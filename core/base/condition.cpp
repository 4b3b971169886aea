#include "core/base/condition.h"

#include <QTimerEvent>

#include <algorithm>

namespace shoal {

void Condition::notify() {
    for (Waiter& waiter : m_waiters) {
        if (std::exchange(waiter.notified, true))
            continue;
        if (waiter.timer != 0)
            killTimer(waiter.timer);
        waiter.timer = startTimer(0ms);
    }
}

void Condition::suspend(std::coroutine_handle<> handle, Instant deadline) {
    constexpr Duration longestTimer = 24h; // Qt counts a timer's milliseconds in an int
    Waiter waiter{.handle = handle};
    if (deadline != never) {
        const Instant now = Clock::now();
        const auto left = std::chrono::ceil<Duration>(std::max(deadline, now) - now);
        waiter.timer = startTimer(std::min(left, longestTimer), Qt::PreciseTimer);
    }
    m_waiters.push_back(waiter);
}

void Condition::timerEvent(QTimerEvent* event) {
    killTimer(event->timerId());
    const auto waiter = std::ranges::find(m_waiters, event->timerId(), &Waiter::timer);
    const std::coroutine_handle<> handle = waiter->handle;
    m_waiters.erase(waiter);
    handle.resume(); // Last, because the waiter may destroy this condition.
}

} // namespace shoal
