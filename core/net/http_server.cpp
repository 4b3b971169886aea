#include "core/net/http_server.h"

#include "core/base/format.h"
#include "core/net/http_connection.h"

namespace shoal::net {

HttpServer::HttpServer(Router router, const Limits& limits) : m_router(std::move(router)), m_limits(limits) {
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::accept);
    connect(&m_handshaker, &QWebSocketServer::newConnection, this, &HttpServer::handOver);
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
        connect(socket, &QObject::destroyed, this, [this, socket] {
            --m_connections;
            m_upgrading.erase(socket);
        });
        if (++m_connections > m_limits.connections)
            socket->deleteLater();
        else
            serveHttp(*socket, m_router, m_limits, std::bind_front(&HttpServer::upgrade, this, std::ref(*socket)));
    }
}

void HttpServer::upgrade(QTcpSocket& socket, TakeSocket take) {
    m_upgrading[&socket] = std::move(take);
    m_handshaker.handleConnection(&socket);
}

void HttpServer::handOver() {
    while (QWebSocket* socket = m_handshaker.nextPendingConnection()) {
        socket->setParent(&m_sockets);
        socket->setMaxAllowedIncomingMessageSize(m_limits.bodyBytes);
        socket->setMaxAllowedIncomingFrameSize(m_limits.bodyBytes);
        connect(socket, &QWebSocket::disconnected, socket, &QObject::deleteLater);
        if (const auto waiting = m_upgrading.extract(socket->findChild<QTcpSocket*>()))
            waiting.mapped()(*socket);
    }
}

} // namespace shoal::net
