#pragma once

#include "core/base/result.h"
#include "core/base/secret.h"
#include "core/net/headers.h"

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

/// The hub's end for producers. It adds the route to an address that has none, and `http://` to a bare `HOST:PORT`.
Result<QUrl> feedUrl(const QString& text);
/// The address of another route of the same hub, over HTTP or as a WebSocket.
QUrl httpUrl(QUrl hub, const QString& path);
QUrl webSocketUrl(QUrl hub, const QString& path);
/// Without what might be secret.
std::string displayed(const QUrl& url);

/// From `EB_LIVEFEED_TOKEN`, which keeps it out of the process list.
Secret tokenFromEnvironment();
net::Headers credentials(const Secret& token, std::string_view source = {});

} // namespace shoal::hub
