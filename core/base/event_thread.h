#pragma once

#include <QThread>

namespace shoal {

/// A thread with an event loop, on which tasks are done in the order in which they were posted.
/// It has a conversation to finish before it can end, so it is one of its tasks that calls `quit`.
class EventThread {
public:
    explicit EventThread(const QString& name) {
        m_thread.setObjectName(name);
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }
    /// Waits for its end.
    ~EventThread() { m_thread.wait(); }
    Q_DISABLE_COPY_MOVE(EventThread)

    /// From any thread, even this one.
    void post(auto task) { QMetaObject::invokeMethod(&m_context, std::move(task), Qt::QueuedConnection); }
    /// From another thread, which waits until the task is done.
    void call(auto task) { QMetaObject::invokeMethod(&m_context, std::move(task), Qt::BlockingQueuedConnection); }
    void quit() { m_thread.quit(); }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace shoal
