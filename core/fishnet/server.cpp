#include "core/fishnet/server.h"

#include "core/base/log.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace shoal::fishnet {
namespace {

std::string_view nameOf(Route route) {
    constexpr std::array<std::string_view, 5> names{"acquire", "move", "analysis", "abort", "variants"};
    return names[static_cast<std::size_t>(route)];
}

QUrl urlOf(QUrl endpoint, Route route, std::string_view argument) {
    const std::string path = fmt::format("{}{}{}", nameOf(route), argument.empty() ? "" : "/", argument);
    endpoint.setPath(endpoint.path() + QString::fromStdString(path));
    return endpoint;
}

} // namespace

Server::Server(QUrl endpoint, Secret key, Duration timeout, Listener listener)
    : m_endpoint(std::move(endpoint)),
      m_profile{.key = std::move(key)},
      m_timeout(timeout),
      m_listener(std::move(listener)) {}

QCoro::Task<net::Reply> Server::post(Route route, const JobId& id, const std::string& body) {
    return exchange(route, {.url = urlOf(m_endpoint, route, id.text),
                            .body = QByteArray::fromStdString(body),
                            .headers = {{"Content-Type", "application/json"}}});
}

QCoro::Task<net::Reply> Server::getRules(const RulesRef& rules) {
    QUrl url = urlOf(m_endpoint, Route::Rules, m_profile.key.reveal());
    const QByteArray scope = QByteArray::fromStdString(rules.scope).toPercentEncoding();
    url.setQuery(QString::fromStdString(fmt::format("sha256={}&variant={}", rules.sha256, scope.toStdString())));
    return exchange(Route::Rules, {.url = url});
}

QCoro::Task<net::Reply> Server::exchange(Route route, net::Request request) {
    request.timeout = m_timeout;
    net::Reply reply = co_await m_http.send(std::move(request));
    // Error texts and redirects quote the URL, and the URL of the rules holds the key.
    const auto hideKey = [this](const QByteArray& bytes) {
        return QByteArray::fromStdString(m_profile.key.hiddenIn(bytes.toStdString()));
    };
    reply.failure = m_profile.key.hiddenIn(reply.failure);
    if (!reply.succeeded()) {
        reply.body = hideKey(reply.body);
        for (auto& header : reply.headers)
            header.second = hideKey(header.second);
    }
    log::debug("{}: {}", nameOf(route), reply.describe());
    m_listener(route, reply);
    co_return reply;
}

std::string complaintIn(const net::Reply& reply) {
    constexpr std::size_t longest = 300;
    return excerpt(QJsonDocument::fromJson(reply.body)["error"].toString().toStdString(), longest);
}

} // namespace shoal::fishnet
