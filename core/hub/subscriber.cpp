#include "core/hub/subscriber.h"

#include "core/events/codec.h"
#include "core/net/served_socket.h"

namespace shoal::hub {

Subscriber::Subscriber(QWebSocket& socket, Broadcast& broadcast)
    : QObject(&socket), m_socket(&socket), m_broadcast(&broadcast), m_place(broadcast.timeline().journal().end()) {
    constexpr int mostBytesFromAViewer = 4096;
    const state::State& head = broadcast.timeline().head();
    m_catchUp.emplace(head, head.timeOf({{.received = events::timestampNow()}, {}}));
    socket.setMaxAllowedIncomingMessageSize(mostBytesFromAViewer);
    socket.setMaxAllowedIncomingFrameSize(mostBytesFromAViewer);
    connect(&broadcast, &Broadcast::grew, this, &Subscriber::wake);
    connect(&socket, &QWebSocket::bytesWritten, this, &Subscriber::wake);
    wake();
}

bool Subscriber::canSend() const {
    return (m_catchUp || m_place < m_broadcast->timeline().journal().end()) && m_socket->isValid() &&
           m_socket->bytesToWrite() < Broadcast::stretchBytes;
}

/// Each viewer sends a little at each turn of the event loop, so that none holds up a producer.
void Subscriber::wake() {
    if (!m_isAwake && canSend()) {
        m_isAwake = true;
        QTimer::singleShot(0, this, &Subscriber::send);
    }
}

void Subscriber::send() {
    constexpr int mostStretchesAtOnce = 16;
    if (m_catchUp && canSend())
        sendCatchUp();
    for (int count = 0; count < mostStretchesAtOnce && !m_catchUp && canSend(); ++count)
        sendJournal();
    m_isAwake = false;
    wake();
}

void Subscriber::sendCatchUp() {
    QByteArray frames;
    while (m_catchUp && frames.size() < Broadcast::stretchBytes) {
        if (const auto event = m_catchUp->next())
            net::appendMessage(frames, events::encode(*event));
        else
            m_catchUp.reset();
    }
    net::sendFrames(*m_socket, frames);
}

void Subscriber::sendJournal() {
    const std::optional<Broadcast::Stretch> stretch = m_broadcast->after(m_place);
    if (!stretch)
        return m_socket->close(QWebSocketProtocol::CloseCodeGoingAway, "Too far behind: connect again");
    m_place = stretch->end;
    net::sendFrames(*m_socket, stretch->frames);
}

} // namespace shoal::hub
