#include "core/hub/link.h"

#include "core/hub/address.h"
#include "core/hub/web_socket.h"
#include "core/net/http_client.h"

namespace shoal::hub {
namespace {

constexpr Duration deliveryTime = 30s;

class HttpLink : public Link {
public:
    HttpLink(QUrl url, Secret token) : m_url(std::move(url)), m_token(std::move(token)) {}

    QCoro::Task<Result<void, Setback>> deliver(const Batch* batch) override {
        net::Request request{m_url, QByteArray::fromStdString(batch->lines), credentials(m_token, batch->source),
                             deliveryTime};
        request.headers.emplace_back("Content-Type", "application/x-ndjson; charset=utf-8");
        const net::Reply reply = co_await m_http.send(std::move(request));
        if (reply.succeeded())
            co_return Result<void, Setback>();
        co_return tl::unexpected<Setback>({reply.status == 401 ? tokenWanted : reply.describe(), !reply.isTransient()});
    }

    void cutOff() override { m_http.cutOffAt(Clock::now()); }

private:
    QUrl m_url;
    Secret m_token;
    net::HttpClient m_http;
};

/// A hub learns the source when a socket opens, so each source has its own.
class WebSocketLink : public Link {
public:
    WebSocketLink(QUrl url, Secret token) : m_url(std::move(url)), m_token(std::move(token)) {}

    QCoro::Task<Result<void, Setback>> deliver(const Batch* batch) override {
        WebSocket& socket =
            m_sockets.try_emplace(batch->source, m_url, credentials(m_token, batch->source)).first->second;
        Result<> done = co_await socket.opened(after(deliveryTime));
        if (done) {
            for (std::string_view lines = batch->lines; !lines.empty();)
                socket.send(takeUntil(lines, '\n'));
            done = co_await socket.confirm(after(deliveryTime));
        }
        if (done)
            co_return Result<void, Setback>();
        m_sockets.erase(batch->source);
        co_return tl::unexpected<Setback>({done.error().message, done.error().message == tokenWanted});
    }

    void cutOff() override {
        for (auto& [source, socket] : m_sockets)
            socket.fail("no reply in time");
    }

private:
    QUrl m_url;
    Secret m_token;
    std::map<std::string, WebSocket> m_sockets;
};

} // namespace

std::unique_ptr<Link> Link::to(const QUrl& url, const Secret& token) {
    if (url.scheme().startsWith("ws"))
        return std::make_unique<WebSocketLink>(url, token);
    return std::make_unique<HttpLink>(url, token);
}

} // namespace shoal::hub
