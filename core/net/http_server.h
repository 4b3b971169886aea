#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/net/buffer_budget.h"
#include "core/net/headers.h"

#include <QTcpServer>
#include <QThreadPool>
#include <QWebSocket>
#include <QWebSocketServer>

#include <variant>

namespace shoal::net {

struct RequestHead {
    std::string method;
    /// Without its query.
    std::string path;
    Headers headers;
    bool isUpgrade = false;
    QHostAddress peer;

    QByteArray header(QByteArrayView name) const { return headerIn(headers, name); }
};

struct Response {
    int status = 200;
    std::string body;
    std::string_view contentType = "text/plain; charset=utf-8";
};

/// Reads the body, and answers then.
using TakeBody = std::function<Response(std::string_view body)>;
/// Goes on as a WebSocket, which the server owns and deletes once it is closed.
using TakeSocket = std::function<void(QWebSocket& socket)>;
/// Works out the answer on another thread, so that other requests need not wait for it.
using Compute = std::function<Response()>;
using Handling = std::variant<Response, Compute, TakeBody, TakeSocket>;

/// HTTP/1.1 and WebSockets on one port. A request can be refused from its head, before any of its body is read.
class HttpServer : public QObject {
    Q_OBJECT

public:
    using Router = std::function<Handling(const RequestHead&)>;

    struct Limits {
        std::uint32_t headBytes = 16 << 10;
        /// For a body, and for a WebSocket's message.
        std::uint64_t bodyBytes = 32 << 20;
        int connections = 1000;
        /// For a request's head, and for its body and reply.
        Duration headTime = 30s;
        Duration bodyTime = 5min;
        /// Between requests, and for a WebSocket that ignores pings. EngineBattle's client keeps a connection for a
        /// minute and never sends a request again, so it must be the one to close first.
        Duration idleTime = 2min;
        qint64 bufferBytes = 512 << 20;
    };

    HttpServer(Router router, const Limits& limits);

    Result<> listen(const QHostAddress& host, quint16 port);
    quint16 port() const { return m_listener.serverPort(); }

signals:
    void upgraded(QWebSocket* socket);

private:
    void accept();
    void upgrade(QTcpSocket& socket, const TakeSocket& take);
    void handOver();

    Router m_router;
    Limits m_limits;
    int m_connections = 0;
    BufferBudget m_budget;
    QThreadPool m_computer;
    /// Never listens: it is given sockets.
    QWebSocketServer m_handshaker{{}, QWebSocketServer::NonSecureMode};
    QTcpServer m_listener;
    /// Last, so that the sockets go first.
    QObject m_sockets;
};

} // namespace shoal::net
