#pragma once

#include "core/feed/timeline.h"
#include "core/state/catch_up.h"

#include <QWebSocket>

namespace shoal::hub {

/// Sends one viewer its catch-up and then the journal, as fast as it takes them.
/// All that a slow viewer costs is its place in the journal. It belongs to its socket.
class Subscriber : public QObject {
public:
    Subscriber(QWebSocket& socket, const feed::Timeline& timeline);

private:
    void wake();
    void send();
    std::optional<std::string_view> next();

    QWebSocket* m_socket;
    std::optional<state::CatchUp> m_catchUp;
    std::string m_told;
    feed::Journal::Reader m_reader;
    bool m_isAwake = false;
};

} // namespace shoal::hub
