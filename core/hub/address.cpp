#include "core/hub/address.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace shoal::hub {
namespace {

/// What comes before the route belongs to a proxy.
QString proxyPrefixOf(const QUrl& url) {
    QString path = url.adjusted(QUrl::StripTrailingSlash).path();
    for (const QString end : {route::watch, route::post, route::stream, "/"}) {
        if (path.endsWith(end))
            return path.chopped(end.size());
    }
    return path;
}

bool isBareOrAtRoute(const QUrl& url) {
    return url.path().size() <= 1 || proxyPrefixOf(url) != url.adjusted(QUrl::StripTrailingSlash).path();
}

QUrl atRoute(QUrl hub, const QString& path, const char* plainScheme, const char* secureScheme) {
    hub.setScheme(hub.scheme() == "https" || hub.scheme() == "wss" ? secureScheme : plainScheme);
    hub.setPath(proxyPrefixOf(hub) + path);
    return hub;
}

} // namespace

Result<ListenAddress> ListenAddress::parse(const QString& text) {
    const QString given = text.trimmed();
    const bool lacksHost = given.startsWith(':') || parseNumber<int>(given.toStdString());
    const QUrl url("//" + (lacksHost ? "localhost:" + given.section(':', -1) : given), QUrl::StrictMode);
    ListenAddress address{.port = static_cast<quint16>(url.port(defaultPort))};
    if (!url.isValid() || !url.path().isEmpty() || (url.host() != "localhost" && !address.host.setAddress(url.host())))
        return fail("\"{}\" is not an address to listen at, such as 127.0.0.1:{} or 0.0.0.0:{}",
                    excerpt(given.toStdString()), defaultPort, defaultPort);
    return address;
}

std::string ListenAddress::text() const {
    QUrl url;
    url.setHost(host.toString());
    url.setPort(port);
    return url.authority().toStdString();
}

Result<QUrl> feedUrl(const QString& text) {
    QUrl url(text.contains("://") ? text.trimmed() : "http://" + text.trimmed(), QUrl::StrictMode);
    const bool isWebSocket = url.scheme() == "ws" || url.scheme() == "wss";
    if (!url.isValid() || url.host().isEmpty() || !(isWebSocket || url.scheme() == "http" || url.scheme() == "https"))
        return fail("the feed's address is not one of a hub, such as http://127.0.0.1:{}", defaultPort);
    if (isBareOrAtRoute(url))
        url.setPath(proxyPrefixOf(url) + (isWebSocket ? route::stream : route::post));
    return url;
}

QUrl httpUrl(QUrl hub, const QString& path) {
    return atRoute(std::move(hub), path, "http", "https");
}

QUrl webSocketUrl(QUrl hub, const QString& path) {
    return atRoute(std::move(hub), path, "ws", "wss");
}

bool namesHub(const QUrl& url) {
    return url.scheme().startsWith("ws") || isBareOrAtRoute(url);
}

std::string displayed(const QUrl& url) {
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString();
}

Secret tokenFromEnvironment() {
    return Secret(qgetenv("EB_LIVEFEED_TOKEN").trimmed().toStdString());
}

net::Headers credentials(const Secret& token, std::string_view source) {
    net::Headers headers;
    if (!token.empty())
        headers.emplace_back(tokenHeader, QByteArray::fromStdString(printable(token.reveal())));
    if (!source.empty())
        headers.emplace_back(sourceHeader, QByteArray::fromStdString(printable(source)));
    return headers;
}

std::string causeOf(const net::Reply& reply) {
    switch (reply.status) {
    case 401: return tokenWanted;
    case 403: return "HTTP status 403: a hub without a token answers only to localhost, and any hub limits its sources";
    case 404:
    case 405: return reply.describe() + ": that is not a route of a hub";
    case 507: return "the hub cannot write its record";
    default: return reply.describe();
    }
}

} // namespace shoal::hub
