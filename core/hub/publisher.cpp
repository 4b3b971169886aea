#include "core/hub/publisher.h"

#include "core/base/log.h"
#include "core/events/codec.h"

namespace shoal::hub {

Result<std::unique_ptr<Publisher>> Publisher::start(const Destination& destination) {
    std::unique_ptr<Publisher> publisher(new Publisher);
    Result<> opened;
    publisher->m_thread.call([&] {
        opened = Forwarder::open(destination, {}).map([&](std::unique_ptr<Forwarder> forwarder) {
            publisher->m_forwarder = std::move(forwarder);
            publisher->m_running = publisher->m_forwarder->run();
        });
    });
    return opened.map([&] { return std::move(publisher); });
}

Publisher::~Publisher() {
    m_thread.post([this] { close(); });
}

void Publisher::publish(const events::Event& event) {
    m_thread.post([this, event] { m_forwarder->send(events::encode(event), event); });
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
