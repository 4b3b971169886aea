#pragma once

#include "core/fishnet/messages.h"
#include "core/fishnet/settings.h"
#include "core/net/http_client.h"

namespace shoal::fishnet {

enum class Route : std::uint8_t { Acquire, Move, Analysis, Abort, Rules, Key };

/// The routes of a fishnet server. No reply that it gives back holds the key.
class Server {
public:
    /// Sees every reply before its caller does, because any of them may bring a job.
    using Listener = std::function<void(Route, const net::Reply&)>;

    Server(const Settings& settings, Listener listener);

    Profile& profile() { return m_profile; }
    void cutOffAt(Instant deadline) { m_http.cutOffAt(deadline); }

    QCoro::Task<net::Reply> post(Route route, const JobId& id, const std::string& body);
    QCoro::Task<net::Reply> getRules(const RulesRef& rules);
    QCoro::Task<net::Reply> getKey();

private:
    QCoro::Task<net::Reply> exchange(Route route, net::Request request);

    QUrl m_endpoint;
    Profile m_profile;
    Duration m_timeout;
    Listener m_listener;
    net::HttpClient m_http;
};

/// The host and port, without any user name or password.
std::string serverNameOf(const QUrl& endpoint);
/// With the fix.
std::string keyRefusalOf(const QUrl& endpoint);

/// A fishnet server sends no web page. One comes from a proxy, a hotel's portal or a host whose site is down.
bool isPage(const net::Reply& reply);
/// True if the server itself has agreed.
bool isAssent(const net::Reply& reply);
/// True if the same request may get through later.
bool isPassing(const net::Reply& reply);
/// Why it is no assent.
std::string troubleWith(const net::Reply& reply);

/// The `error` text of a refusal, if it has one.
std::string complaintIn(const net::Reply& reply);

} // namespace shoal::fishnet
