#pragma once

#include "core/base/condition.h"

#include <deque>
#include <optional>

namespace shoal {

/// A queue that one coroutine reads.
template <typename T>
class Mailbox {
public:
    void post(T message) {
        m_messages.push_back(std::move(message));
        m_changed.notify();
    }

    /// Nothing more will come. What was posted can still be read.
    void close() {
        m_closed = true;
        m_changed.notify();
    }

    void clear() { m_messages.clear(); }
    bool closed() const { return m_closed; }
    std::size_t size() const { return m_messages.size(); }

    /// The next message; none at the deadline, or once the mailbox is closed and empty.
    QCoro::Task<std::optional<T>> next(Instant deadline) {
        while (m_messages.empty()) {
            if (m_closed || Clock::now() >= deadline)
                co_return std::optional<T>();
            co_await m_changed.wait(deadline);
        }
        std::optional<T> message = std::move(m_messages.front());
        m_messages.pop_front();
        co_return message;
    }

private:
    std::deque<T> m_messages;
    bool m_closed = false;
    Condition m_changed;
};

} // namespace shoal
