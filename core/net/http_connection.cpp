#include "core/net/http_connection.h"

#include "core/base/overloaded.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QTimer>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace shoal::net {
namespace {

namespace http = boost::beast::http;

QByteArray toBytes(boost::beast::string_view text) {
    return {text.data(), std::ssize(text)};
}

class Connection : public QObject {
public:
    Connection(QTcpSocket& socket, HttpServer::Router router, const HttpServer::Limits& limits, QThreadPool& computer,
               BufferBudget& budget, std::function<void(TakeSocket)> upgrade)
        : QObject(&socket),
          m_socket(&socket),
          m_router(std::move(router)),
          m_limits(limits),
          m_computer(&computer),
          m_share(budget),
          m_upgrade(std::move(upgrade)) {
        socket.setReadBufferSize(bufferBytes);
        connect(&socket, &QTcpSocket::readyRead, this, &Connection::proceed);
        connect(&socket, &QTcpSocket::bytesWritten, this, &Connection::proceed);
        connect(&socket, &QTcpSocket::disconnected, this, [&socket] { socket.deleteLater(); });
        connect(&m_deadline, &QTimer::timeout, &socket, &QObject::deleteLater);
        connect(&m_answer, &QFutureWatcherBase::resultReadyAt, this, [this] {
            reply(m_answer.future().takeResult());
            m_answer.setFuture({});
        });
        awaitRequest(m_limits.headTime);
    }

    ~Connection() override { m_answer.cancel(); }
    Q_DISABLE_COPY_MOVE(Connection)

private:
    using Parser = http::request_parser<http::string_body>;
    enum class Phase : std::uint8_t { Idle, Head, Body, Computing, Replying, Closing, Upgraded };

    static constexpr qint64 bufferBytes = 1 << 20;
    static constexpr qint64 pieceBytes = 32 << 10;

    void awaitRequest(Duration patience) {
        m_share.hold(0);
        m_parser = std::make_unique<Parser>();
        m_parser->header_limit(m_limits.headBytes);
        m_parser->body_limit(m_limits.bodyBytes);
        enter(Phase::Idle, patience);
    }

    void enter(Phase phase, Duration time) {
        m_phase = phase;
        m_deadline.start(time);
    }

    void proceed() {
        for (std::optional<Phase> before; std::exchange(before, m_phase) != m_phase;) {
            if (m_phase == Phase::Idle && m_socket->bytesAvailable() > 0)
                enter(Phase::Head, m_limits.headTime);
            else if (m_phase == Phase::Head)
                readHead();
            else if (m_phase == Phase::Body)
                readBody();
            else if (m_phase == Phase::Replying && m_socket->bytesToWrite() == 0)
                m_keepsAlive ? awaitRequest(m_limits.idleTime) : close();
            else if (m_phase == Phase::Closing)
                m_socket->skip(m_socket->bytesAvailable());
        }
    }

    /// Closing with input unread could destroy the reply on its way, so the rest of a request gets time to come.
    void close() { enter(Phase::Closing, m_parser->is_done() ? 0s : 2s); }

    /// Gives the parser what has come, and says how much of it was used. None once the request has been refused.
    std::optional<qint64> parse(qint64 mostBytes) {
        std::array<char, pieceBytes> piece;
        const qint64 size = m_socket->peek(piece.data(), std::min(mostBytes, pieceBytes));
        boost::beast::error_code error;
        const auto used = size <= 0 ? 0 : m_parser->put(boost::asio::buffer(piece.data(), size), error);
        if (!error || error == http::error::need_more)
            return static_cast<qint64>(used);
        if (error == http::error::body_limit)
            reply({413, fmt::format("The body is larger than the limit of {} MiB.\n", m_limits.bodyBytes >> 20)});
        else
            reply({400, fmt::format("Bad request: {}.\n", error.message())});
        return std::nullopt;
    }

    void readHead() {
        // An upgrade needs its head left in the socket, so the parser sees it whole or not at all.
        const QByteArray start = m_socket->peek(m_limits.headBytes);
        const qsizetype end = start.indexOf("\r\n\r\n");
        if (end < 0 && start.size() == m_limits.headBytes)
            reply({431, fmt::format("The head is larger than the limit of {} bytes.\n", m_limits.headBytes)});
        const auto used = end < 0 ? std::nullopt : parse(end + 4);
        if (!used || !m_parser->is_header_done())
            return;
        match(
            m_router(head()),
            [&](const Response& response) {
                m_socket->skip(*used);
                reply(response);
            },
            [&](const Compute& compute) {
                m_socket->skip(*used);
                awaitAnswer(compute);
            },
            [&](const TakeBody& take) {
                m_socket->skip(*used);
                awaitBody(take);
            },
            [&](const TakeSocket& take) { letGo(take); });
    }

    RequestHead head() const {
        const auto& request = m_parser->get();
        const auto target = request.target();
        RequestHead head{.method = std::string(request.method_string()),
                         .path = std::string(target.substr(0, target.find('?'))),
                         .isUpgrade = m_parser->upgrade(),
                         .peer = m_socket->peerAddress()};
        for (const auto& field : request)
            head.headers.emplace_back(toBytes(field.name_string()), toBytes(field.value()));
        return head;
    }

    void awaitAnswer(const Compute& compute) {
        const auto promise = std::make_shared<QPromise<Response>>();
        promise->start();
        m_answer.setFuture(promise->future());
        m_computer->start([promise, compute] {
            if (!promise->isCanceled())
                promise->addResult(compute());
            promise->finish();
        });
        enter(Phase::Computing, m_limits.bodyTime);
    }

    void awaitBody(TakeBody take) {
        if (boost::beast::iequals(m_parser->get()[http::field::expect], "100-continue"))
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
        m_take = std::move(take);
        m_parser->eager(true);
        enter(Phase::Body, m_limits.bodyTime);
    }

    void readBody() {
        while (!m_parser->is_done()) {
            const auto used = parse(pieceBytes);
            if (used.value_or(0) == 0)
                return;
            m_socket->skip(*used);
            if (!m_share.hold(std::ssize(m_parser->get().body())))
                return reply(outOfBuffers());
        }
        reply(m_take(m_parser->get().body()));
    }

    void reply(const Response& response) {
        if (!m_share.hold(std::ssize(response.body)))
            return reply(outOfBuffers());
        std::string().swap(m_parser->get().body());
        m_keepsAlive = m_parser->is_done() && m_parser->keep_alive() && response.status != 503;
        const std::string head =
            fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n"
                        "X-Content-Type-Options: nosniff\r\nConnection: {}\r\n\r\n",
                        response.status, std::string(http::obsolete_reason(http::int_to_status(response.status))),
                        response.contentType, response.body.size(), m_keepsAlive ? "keep-alive" : "close");
        m_socket->write(head.data(), std::ssize(head));
        if (m_parser->get().method() != http::verb::head)
            m_socket->write(response.body.data(), std::ssize(response.body));
        enter(Phase::Replying, m_limits.bodyTime);
    }

    Response outOfBuffers() const {
        return {503, fmt::format("Other large requests fill the limit of {} MiB. Try again later.\n",
                                 m_limits.bufferBytes >> 20)};
    }

    void letGo(TakeSocket take) {
        m_phase = Phase::Upgraded;
        m_deadline.stop();
        m_socket->disconnect(this);
        m_socket->setReadBufferSize(0); // A WebSocket waits for whole frames.
        deleteLater();
        m_upgrade(std::move(take));
    }

    QTcpSocket* m_socket;
    HttpServer::Router m_router;
    HttpServer::Limits m_limits;
    QThreadPool* m_computer;
    BufferBudget::Share m_share;
    std::function<void(TakeSocket)> m_upgrade;

    Phase m_phase = Phase::Idle;
    QTimer m_deadline;
    std::unique_ptr<Parser> m_parser;
    TakeBody m_take;
    QFutureWatcher<Response> m_answer;
    bool m_keepsAlive = false;
};

} // namespace

void serveHttp(QTcpSocket& socket, HttpServer::Router router, const HttpServer::Limits& limits, QThreadPool& computer,
               BufferBudget& budget, std::function<void(TakeSocket)> upgrade) {
    new Connection(socket, std::move(router), limits, computer, budget, std::move(upgrade)); // The socket owns it.
}

} // namespace shoal::net
