#pragma once

#include "core/base/result.h"
#include "core/base/secret.h"
#include "core/net/http_client.h"

#include <QHostAddress>
#include <QUrl>

/// Where a hub is, and what its clients tell it about themselves.
namespace shoal::hub {

inline constexpr quint16 defaultPort = 5018;
inline constexpr const char* sourceHeader = "X-Feed-Source";
inline constexpr const char* tokenHeader = "X-Feed-Token";
inline constexpr const char* tokenWanted = "the hub wants its token in EB_LIVEFEED_TOKEN";

namespace route {
inline constexpr const char* post = "/api/livefeed";
inline constexpr const char* stream = "/livefeed";
inline constexpr const char* watch = "/watch";
inline constexpr const char* state = "/api/state";
inline constexpr const char* games = "/api/games/";
inline constexpr const char* livePgn = "/api/live.pgn";
} // namespace route

struct ListenAddress {
    QHostAddress host{QHostAddress::LocalHost};
    quint16 port = defaultPort;

    /// Reads `HOST:PORT`. Either part may be left out, and the host is an IP address or `localhost`.
    static Result<ListenAddress> parse(const QString& text);
    std::string text() const;
};

/// The hub's end for producers. A route that is missing or meant for others is put right, and so is a bare `HOST:PORT`.
Result<QUrl> feedUrl(const QString& text);
/// The address of another route of the same hub, over HTTP or as a WebSocket.
QUrl httpUrl(QUrl hub, const QString& path);
QUrl webSocketUrl(QUrl hub, const QString& path);
/// True for a WebSocket, a bare host, and a route at which a hub is fed or watched.
bool namesHub(const QUrl& url);
/// Without what might be secret.
std::string displayed(const QUrl& url);

/// From `EB_LIVEFEED_TOKEN`, which keeps it out of the process list.
Secret tokenFromEnvironment();
net::Headers credentials(const Secret& token, std::string_view source = {});
/// Why a hub has not done what was asked.
std::string causeOf(const net::Reply& reply);

} // namespace shoal::hub
