#pragma once

#include "core/base/secret.h"
#include "core/hub/intake.h"
#include "core/hub/web_socket.h"
#include "core/net/http_client.h"

#include <set>

namespace shoal::hub {

/// Watches a hub: its catch-up and live stream go onto a timeline. After any break it connects and catches up again.
class Watcher : public QObject {
    Q_OBJECT

public:
    struct Options {
        QUrl url;
        Secret token;
        /// Put before the names of the hub's sources, to tell them from those of another hub.
        std::string sourcePrefix;
        /// A connection that a sleeping laptop has lost is found out by a ping.
        Duration pingInterval = 5s;
        Duration patience = 20s;
        Duration firstRetry = 500ms;
    };

    Watcher(feed::Timeline& timeline, Options options);

    /// Watches until `stop`. Await it before destroying the watcher.
    QCoro::Task<> run();
    void stop();

    const feed::Rejections& rejections() const { return m_intake.rejections(); }
    bool hasBrought(const std::string& source) const { return m_sources.contains(source); }
    /// Asks the hub for a game that its catch-up only summed up. Await it before destroying the watcher.
    QCoro::Task<Result<Shared<state::Game>>> fetch(state::Game summary);

signals:
    void connected();
    void received();
    void cutOff(const std::string& cause);

private:
    QCoro::Task<Error> watch();
    void take(const QString& message);

    Options m_options;
    Intake m_intake;
    std::set<std::string> m_sources;
    std::unique_ptr<WebSocket> m_socket;
    net::HttpClient m_http;
    /// The token may be that of another hub, so one that lets anybody watch never sees it.
    Secret m_offeredToken;
    bool m_hasHeard = false;
    bool m_isStopped = false;
    Condition m_changed;
};

} // namespace shoal::hub
