#include "core/hub/publisher.h"

#include "core/base/log.h"
#include "core/events/codec.h"

namespace shoal::hub {

Publisher::Publisher() {
    m_context.moveToThread(&m_thread);
    m_thread.start();
}

Result<std::unique_ptr<Publisher>> Publisher::start(const Destination& destination) {
    std::unique_ptr<Publisher> publisher(new Publisher);
    Result<> opened;
    const auto open = [&] {
        opened = Forwarder::open(destination, {}).map([&](std::unique_ptr<Forwarder> forwarder) {
            publisher->m_forwarder = std::move(forwarder);
            publisher->m_running = publisher->m_forwarder->run();
        });
    };
    QMetaObject::invokeMethod(&publisher->m_context, open, Qt::BlockingQueuedConnection);
    return opened.map([&] { return std::move(publisher); });
}

Publisher::~Publisher() {
    QMetaObject::invokeMethod(&m_context, [this] { close(); });
    m_thread.wait();
}

void Publisher::publish(const events::Event& event) {
    QMetaObject::invokeMethod(&m_context, [this, event] { m_forwarder->send(events::encode(event), event); });
}

QCoro::Task<> Publisher::close() {
    if (m_running) {
        if (const Result<> drained = co_await m_forwarder->drain(0, 1s); !drained)
            log::warning("{}.", drained.error().message);
        m_forwarder->stop();
        co_await *m_running;
    }
    m_forwarder.reset();
    m_thread.quit();
}

} // namespace shoal::hub
