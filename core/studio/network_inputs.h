#pragma once

#include "core/hub/hub.h"
#include "core/hub/watcher.h"
#include "core/pgn/importer.h"
#include "core/studio/input.h"

namespace shoal::studio {

/// Another hub, watched.
class HubInput : public Input {
public:
    HubInput(feed::Timeline& timeline, const hub::Watcher::Options& options);

    QCoro::Task<> run() override { return m_watcher.run(); }
    void stop() override { m_watcher.stop(); }
    hub::Watcher& watcher() { return m_watcher; }

private:
    hub::Watcher m_watcher;
};

/// A hub of our own.
class ListenerInput : public Input {
public:
    ListenerInput(feed::Timeline& timeline, const QString& address);

    void stop() override { m_hub.reset(); }

private:
    std::unique_ptr<hub::Hub> m_hub;
};

/// A PGN at a web address. It is asked for again only when it has changed, and more seldom while it does not.
class PgnInput : public Input {
public:
    static constexpr Duration politeInterval = 3s;

    PgnInput(feed::Timeline& timeline, const QUrl& url, Duration interval = politeInterval);

    QCoro::Task<> run() override;
    void stop() override;

private:
    QCoro::Task<net::Reply> ask();
    /// Gives whether there was anything new.
    Result<bool> take(const net::Reply& reply);

    feed::Timeline* m_timeline;
    QUrl m_url;
    Duration m_interval;
    net::HttpClient m_http;
    /// What lets the server answer that nothing has changed.
    net::Headers m_validators;
    std::vector<events::Line> m_lines;
    feed::Rejections m_rejections;
    pgn::Importer m_importer;
    bool m_isStopped = false;
    Condition m_changed;
};

} // namespace shoal::studio
