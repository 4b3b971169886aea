#pragma once

#include "core/hub/forwarder.h"

#include <QThread>

namespace shoal::hub {

/// A forwarder on a thread of its own, so that neither a disk nor a hub can cost an engine its time.
class Publisher {
public:
    static Result<std::unique_ptr<Publisher>> start(const Destination& destination);
    /// Gives the last events a moment to reach the hub.
    ~Publisher();
    Q_DISABLE_COPY_MOVE(Publisher)

    /// From any thread.
    void publish(const events::Event& event);

private:
    Publisher();
    QCoro::Task<> close();

    QThread m_thread;
    /// These live on the thread.
    QObject m_context;
    std::unique_ptr<Forwarder> m_forwarder;
    std::optional<QCoro::Task<>> m_running;
};

} // namespace shoal::hub
