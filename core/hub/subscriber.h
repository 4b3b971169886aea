#pragma once

#include "core/hub/broadcast.h"
#include "core/state/catch_up.h"

#include <QWebSocket>

namespace shoal::hub {

/// Sends one viewer its catch-up and then the journal, as fast as it takes them.
/// All that a slow viewer costs is its place in the journal. It belongs to its socket.
class Subscriber : public QObject {
public:
    Subscriber(QWebSocket& socket, Broadcast& broadcast);

private:
    bool canSend() const;
    void wake();
    void send();
    void sendCatchUp();
    void sendJournal();

    QWebSocket* m_socket;
    Broadcast* m_broadcast;
    std::optional<state::CatchUp> m_catchUp;
    std::int64_t m_place;
    bool m_isAwake = false;
};

} // namespace shoal::hub
