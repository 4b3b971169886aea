#pragma once

#include "core/hub/address.h"
#include "core/hub/broadcast.h"
#include "core/hub/gate.h"
#include "core/hub/intake.h"

namespace shoal::hub {

/// Takes feeds onto a timeline, and serves that timeline to viewers, all on one port.
class Hub : public QObject {
    Q_OBJECT

public:
    /// Of those heard within the last hour. One that has left makes room for another.
    static constexpr int maxSources = 4096;

    Hub(feed::Timeline& timeline, Gate gate, const net::HttpServer::Limits& limits = {});

    /// Gives the address with the port that it got.
    Result<ListenAddress> listen(ListenAddress address);
    const feed::Rejections& rejections() const { return m_intake.rejections(); }
    const Broadcast& broadcast() const { return m_broadcast; }

signals:
    /// A batch or a message has been taken, or refused because it could not be written.
    void received(const std::string& source, const shoal::Result<shoal::hub::Receipt>& receipt);

private:
    net::Handling route(const net::RequestHead& request);
    net::Handling routeProducer(const net::RequestHead& request);
    net::Handling routeReader(const net::RequestHead& request);
    Result<Receipt> ingest(std::string_view text, const std::string& source);
    net::Response post(const std::string& source, std::string_view body);
    void stream(const std::string& source, QWebSocket& socket);

    feed::Timeline* m_timeline;
    Gate m_gate;
    Intake m_intake;
    Broadcast m_broadcast;
    net::HttpServer m_server;
};

} // namespace shoal::hub
