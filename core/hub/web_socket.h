#pragma once

#include "core/base/condition.h"
#include "core/base/result.h"
#include "core/net/headers.h"

#include <QWebSocket>

namespace shoal::hub {

/// The client's end of one WebSocket connection, as awaitable calls.
class WebSocket {
public:
    using Receiver = std::function<void(const QString&)>;

    WebSocket(const QUrl& url, const net::Headers& headers, const Receiver& receiver = {});
    ~WebSocket();
    Q_DISABLE_COPY_MOVE(WebSocket)

    QCoro::Task<Result<>> opened(Instant deadline);
    void send(std::string_view text) { m_socket.sendTextMessage(QString::fromUtf8(text)); }
    /// A ping and its pong. The other end answers only after it has dealt with all that was sent before.
    QCoro::Task<Result<>> confirm(Instant deadline);
    /// Waits for the deadline, and fails as soon as the connection does.
    QCoro::Task<Result<>> stayOpen(Instant deadline);
    void fail(std::string cause);
    /// The HTTP status with which the other end has refused to open, or 0.
    int refusal() const;

private:
    QCoro::Task<Result<>> await(const bool* flag, Instant deadline);

    QWebSocket m_socket;
    bool m_isOpen = false;
    bool m_hasPong = false;
    std::optional<Error> m_failure;
    Condition m_changed;
};

} // namespace shoal::hub
