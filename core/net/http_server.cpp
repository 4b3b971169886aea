#include "core/net/http_server.h"

#include "core/base/format.h"
#include "core/net/http_connection.h"

#include <QTimer>

namespace shoal::net {

HttpServer::HttpServer(Router router, const Limits& limits) : m_router(std::move(router)), m_limits(limits) {
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::accept);
    connect(&m_handshaker, &QWebSocketServer::newConnection, this, &HttpServer::handOver);
    // Qt stops accepting for good when the process runs out of file descriptors.
    connect(&m_listener, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(200ms, &m_listener, &QTcpServer::resumeAccepting); });
    m_computer.setMaxThreadCount(1);
}

Result<> HttpServer::listen(const QHostAddress& host, quint16 port) {
    if (!m_listener.listen(host, port))
        return fail("{}", m_listener.errorString());
    return {};
}

void HttpServer::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        socket->setParent(&m_sockets);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QObject::destroyed, this, [this] { --m_connections; });
        if (++m_connections > m_limits.connections)
            socket->deleteLater();
        else
            serveHttp(*socket, m_router, m_limits, m_computer,
                      std::bind_front(&HttpServer::upgrade, this, std::ref(*socket)));
    }
}

void HttpServer::upgrade(QTcpSocket& socket, const TakeSocket& take) {
    // Qt does not say which socket a finished handshake belongs to, and leaves each WebSocket without an owner.
    const auto claim = [&socket, take](QWebSocket* candidate) {
        if (candidate->peerPort() != socket.peerPort() || candidate->peerAddress() != socket.peerAddress())
            return;
        candidate->setParent(&socket);
        take(*candidate);
    };
    connect(this, &HttpServer::upgraded, &socket, claim);
    m_handshaker.handleConnection(&socket);
}

void HttpServer::handOver() {
    while (QWebSocket* socket = m_handshaker.nextPendingConnection()) {
        socket->setMaxAllowedIncomingMessageSize(m_limits.bodyBytes);
        socket->setMaxAllowedIncomingFrameSize(m_limits.bodyBytes);
        emit upgraded(socket);
        if (!socket->parent())
            socket->deleteLater();
    }
}

} // namespace shoal::net
