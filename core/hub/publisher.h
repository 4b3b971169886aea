#pragma once

#include "core/base/event_thread.h"
#include "core/hub/forwarder.h"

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
    Publisher() = default;
    QCoro::Task<> close();

    /// These two live on the thread.
    std::unique_ptr<Forwarder> m_forwarder;
    std::optional<QCoro::Task<>> m_running;
    EventThread m_thread{"Publisher"};
};

} // namespace shoal::hub
