#pragma once

#include "core/base/time.h"

#include <QCoroTask>
#include <QObject>

#include <coroutine>
#include <type_traits>
#include <vector>

namespace shoal {

/// A condition variable for the coroutines of one thread.
/// Waiters resume from the event loop, never inside `notify()`, so no caller is re-entered.
class Condition : private QObject {
public:
    struct Wait {
        Condition* condition;
        Instant deadline;

        bool await_ready() const noexcept { return false; }
        void await_suspend(std::coroutine_handle<> waiter) const { condition->suspend(waiter, deadline); }
        void await_resume() const noexcept {}
    };

    /// Resumes at the next `notify()` or at the deadline, and may resume sooner: wait in a loop, or use `until()`.
    Wait wait(Instant deadline) { return {this, deadline}; }

    /// Waits until `holds()` is true, and gives false if the deadline comes first.
    template <typename Predicate>
    QCoro::Task<bool> until(Predicate holds, Instant deadline = never) {
        static_assert(std::is_trivially_destructible_v<Predicate>, "g++ 12 destroys captures in a co_await twice");
        while (!holds()) {
            if (Clock::now() >= deadline)
                co_return false;
            co_await wait(deadline);
        }
        co_return true;
    }

    void notify();

private:
    struct Waiter {
        std::coroutine_handle<> handle;
        int timer = 0;
        bool notified = false;
    };

    void suspend(std::coroutine_handle<> handle, Instant deadline);
    void timerEvent(QTimerEvent* event) override;

    std::vector<Waiter> m_waiters;
};

} // namespace shoal
