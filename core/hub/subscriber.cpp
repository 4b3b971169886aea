#include "core/hub/subscriber.h"

#include "core/events/codec.h"

#include <QTimer>

namespace shoal::hub {
namespace {

constexpr qint64 mostBytesInSocket = 128 << 10;
constexpr std::int64_t staleBacklog = 1 << 20;

bool isThinking(std::string_view line) {
    const auto event = events::decode(line);
    return event && events::isTransient(event->body);
}

} // namespace

Subscriber::Subscriber(QWebSocket& socket, const feed::Timeline& timeline)
    : QObject(&socket), m_socket(&socket), m_reader(timeline.journal(), timeline.journal().end()) {
    const state::State& head = timeline.head();
    m_catchUp.emplace(head, head.timeOf({{.received = events::timestampNow()}, {}}));
    socket.setMaxAllowedIncomingMessageSize(mostBytesInSocket);
    connect(&timeline, &feed::Timeline::grew, this, &Subscriber::wake);
    connect(&socket, &QWebSocket::bytesWritten, this, &Subscriber::wake);
    wake();
}

/// Sending waits for the event loop, so that a producer has its answer first.
void Subscriber::wake() {
    if (!std::exchange(m_isAwake, true))
        QTimer::singleShot(0, this, &Subscriber::send);
}

void Subscriber::send() {
    constexpr int mostLinesAtOnce = 2000;
    m_isAwake = false;
    for (int count = 0; m_socket->isValid() && m_socket->bytesToWrite() < mostBytesInSocket; ++count) {
        if (count == mostLinesAtOnce)
            return wake();
        const auto line = next();
        if (!line && m_reader.isLost())
            return m_socket->close(QWebSocketProtocol::CloseCodeGoingAway, "Too far behind: connect again");
        if (!line)
            return;
        if (m_catchUp || m_reader.backlog() < staleBacklog || !isThinking(*line))
            m_socket->sendTextMessage(QString::fromUtf8(*line));
    }
}

std::optional<std::string_view> Subscriber::next() {
    if (const auto event = m_catchUp ? m_catchUp->next() : std::nullopt)
        return m_told = events::encode(*event);
    m_catchUp.reset();
    return m_reader.nextLine();
}

} // namespace shoal::hub
