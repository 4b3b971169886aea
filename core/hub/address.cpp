#include "core/hub/address.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace shoal::hub {
namespace {

QUrl atRoute(QUrl hub, const QString& path, const char* plainScheme, const char* secureScheme) {
    hub.setScheme(hub.scheme() == "https" || hub.scheme() == "wss" ? secureScheme : plainScheme);
    // What comes before the route belongs to a proxy.
    QString base = hub.adjusted(QUrl::StripTrailingSlash).path();
    base.chop(base.endsWith(route::watch) ? std::ssize(std::string_view(route::watch)) : base == "/" ? 1 : 0);
    hub.setPath(base + path);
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
    if (url.path().size() <= 1)
        url.setPath(isWebSocket ? route::stream : route::post);
    return url;
}

QUrl httpUrl(QUrl hub, const QString& path) {
    return atRoute(std::move(hub), path, "http", "https");
}

QUrl webSocketUrl(QUrl hub, const QString& path) {
    return atRoute(std::move(hub), path, "ws", "wss");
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

} // namespace shoal::hub
