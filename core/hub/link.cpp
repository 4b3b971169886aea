#include "core/hub/link.h"

#include "core/base/text.h"
#include "core/hub/address.h"
#include "core/hub/web_socket.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace shoal::hub {
namespace {

constexpr Duration deliveryTime = 30s;

class HttpLink : public Link {
public:
    HttpLink(QUrl url, Secret token) : m_url(std::move(url)), m_token(std::move(token)) {}

    QCoro::Task<Result<void, Setback>> deliver(const Batch* batch) override {
        net::Reply reply = co_await post(batch, batch->lines);
        if (reply.succeeded() && reply.header("Content-Type").startsWith("text/html")) // Such as a hotel's login.
            reply = {.failure = "a web page answers in its place"};
        if (reply.succeeded()) {
            hear(reply.body);
            co_return Result<void, Setback>();
        }
        Setback setback = Setback::of(reply);
        if (reply.status == 400 || reply.status == 413) {
            const net::Reply toNothing = co_await post(batch, "\n");
            setback.kind = toNothing.succeeded() ? Setback::Kind::BadBatch : Setback::of(toNothing).kind;
        }
        co_return tl::unexpected<Setback>(std::move(setback));
    }

    void cutOff() override { m_http.cutOffAt(Clock::now()); }

private:
    QCoro::Task<net::Reply> post(const Batch* batch, std::string_view lines) {
        net::Request request{m_url, QByteArrayView(lines).toByteArray(), credentials(m_token, batch->source),
                             deliveryTime};
        request.headers.emplace_back("Content-Type", "application/x-ndjson; charset=utf-8");
        return m_http.send(std::move(request));
    }

    QUrl m_url;
    Secret m_token;
    net::HttpClient m_http;
};

/// A hub learns the source when a socket opens, so each source has its own.
class WebSocketLink : public Link {
public:
    WebSocketLink(QUrl url, Secret token) : m_url(std::move(url)), m_token(std::move(token)) {}

    QCoro::Task<Result<void, Setback>> deliver(const Batch* batch) override {
        WebSocket& socket = socketOf(batch->source);
        Result<> done = co_await socket.opened(after(deliveryTime));
        if (done) {
            for (std::string_view lines = batch->lines; !lines.empty();)
                socket.send(takeUntil(lines, '\n'));
            done = co_await socket.confirm(after(deliveryTime));
        }
        if (done)
            co_return Result<void, Setback>();
        Setback setback = Setback::of({.status = socket.refusal(), .failure = done.error().message});
        m_sockets.erase(batch->source);
        co_return tl::unexpected<Setback>(std::move(setback));
    }

    void cutOff() override {
        for (auto& [source, socket] : m_sockets)
            socket.fail("no reply in time");
    }

private:
    WebSocket& socketOf(const std::string& source) {
        constexpr std::size_t mostSockets = 64;
        if (m_sockets.size() == mostSockets && !m_sockets.contains(source))
            m_sockets.erase(m_sockets.begin());
        const auto receive = [this](const QString& message) { hear(message.toUtf8()); };
        return m_sockets.try_emplace(source, m_url, credentials(m_token, source), receive).first->second;
    }

    QUrl m_url;
    Secret m_token;
    std::map<std::string, WebSocket> m_sockets;
};

} // namespace

Setback Setback::of(const net::Reply& reply) {
    return {causeOf(reply), reply.isTransient() ? Kind::Passing : Kind::Refusal};
}

void Link::hear(const QByteArray& reply) {
    const QJsonObject answer = QJsonDocument::fromJson(reply).object();
    m_hasHeardDecision |= answer["decided"].toBool();
    if (m_rejection.empty())
        m_rejection = excerpt(answer["firstRejection"].toString().toStdString(), 200);
}

std::unique_ptr<Link> Link::to(const QUrl& url, const Secret& token) {
    if (url.scheme().startsWith("ws"))
        return std::make_unique<WebSocketLink>(url, token);
    return std::make_unique<HttpLink>(url, token);
}

} // namespace shoal::hub
