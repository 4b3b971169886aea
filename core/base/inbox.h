#pragma once

#include "core/base/condition.h"

#include <mutex>

namespace shoal {

/// A queue that any thread may post to without waiting for its reader, who takes the messages in batches.
template <typename T>
class Inbox {
public:
    /// A message that is not urgent waits up to `delay`, so that a stream of them wakes the reader seldom.
    explicit Inbox(Duration delay) : m_delay(delay) {}

    void post(T message, bool isUrgent) {
        const std::scoped_lock lock(m_mutex);
        const bool wakes = m_messages.empty() || (isUrgent && !m_isUrgent);
        m_messages.push_back(std::move(message));
        m_isUrgent = m_isUrgent || isUrgent;
        if (wakes)
            QMetaObject::invokeMethod(&m_reader, [this] { m_changed.notify(); }, Qt::QueuedConnection);
    }

    /// On the thread that made the inbox. Gives what has come, which is nothing if the deadline came first.
    QCoro::Task<std::vector<T>> take(Instant deadline) {
        co_await m_changed.until([this] { return holds(false); }, deadline);
        co_await m_changed.until([this] { return holds(true); }, std::min(deadline, after(m_delay)));
        const std::scoped_lock lock(m_mutex);
        m_isUrgent = false;
        co_return std::exchange(m_messages, {});
    }

private:
    bool holds(bool onlyUrgent) {
        const std::scoped_lock lock(m_mutex);
        return onlyUrgent ? m_isUrgent : !m_messages.empty();
    }

    Duration m_delay;
    QObject m_reader;
    Condition m_changed;
    std::mutex m_mutex;
    std::vector<T> m_messages;
    bool m_isUrgent = false;
};

} // namespace shoal
