#include "core/net/http_server.h"

#include "core/base/format.h"
#include "core/net/http_connection.h"
#include "core/net/served_socket.h"

#include <QTimer>

namespace shoal::net {

HttpServer::HttpServer(Router router, const Limits& limits)
    : m_router(std::move(router)), m_limits(limits), m_budget{limits.bufferBytes} {
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::accept);
    connect(&m_handshaker, &QWebSocketServer::newConnection, this, &HttpServer::handOver);
    // Qt stops accepting for good when the process runs out of file descriptors.
    connect(&m_listener, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(200ms, &m_listener, &QTcpServer::resumeAccepting); });
    m_computer.setMaxThreadCount(1);
    m_listener.setListenBacklogSize(limits.connections); // After a restart, all clients come back at once.
}

Result<> HttpServer::listen(const QHostAddress& host, quint16 port) {
    if (!m_listener.listen(host, port))
        return fail("{}", m_listener.errorString());
    return {};
}

void HttpServer::accept() {
    constexpr int mostBeingTurnedAway = 100;
    const Router turnAway = [this](const RequestHead&) {
        return Response{503,
                        fmt::format("The server has reached its limit of {} connections.\n", m_limits.connections)};
    };
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        socket->setParent(&m_sockets);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QObject::destroyed, this, [this] { --m_connections; });
        if (++m_connections > m_limits.connections + mostBeingTurnedAway)
            socket->deleteLater();
        else
            serveHttp(*socket, m_connections > m_limits.connections ? turnAway : m_router, m_limits, m_computer,
                      m_budget, std::bind_front(&HttpServer::upgrade, this, std::ref(*socket)));
    }
}

void HttpServer::upgrade(QTcpSocket& socket, const TakeSocket& take) {
    // Qt does not say which socket a finished handshake belongs to, and leaves each WebSocket without an owner.
    const auto claim = [this, &socket, take](QWebSocket* candidate) {
        if (candidate->peerPort() != socket.peerPort() || candidate->peerAddress() != socket.peerAddress())
            return;
        supervise(*candidate, socket, m_limits, m_budget);
        take(*candidate);
    };
    connect(this, &HttpServer::upgraded, &socket, claim);
    m_handshaker.handleConnection(&socket);
}

void HttpServer::handOver() {
    while (QWebSocket* socket = m_handshaker.nextPendingConnection()) {
        emit upgraded(socket);
        if (!socket->parent())
            socket->deleteLater();
    }
}

} // namespace shoal::net
