#include "core/net/served_socket.h"

#include "core/base/text.h"

#include <QTimer>

namespace shoal::net {
namespace {

class Supervisor : public QObject {
public:
    Supervisor(QWebSocket& socket, QTcpSocket& connection, const HttpServer::Limits& limits, BufferBudget& budget)
        : QObject(&socket), m_socket(&socket), m_connection(&connection), m_share(budget) {
        constexpr qint64 pingBytes = 2;
        const auto noteLife = [this] { m_quietTurns = 0; };
        connect(&socket, &QWebSocket::pong, this, noteLife);
        connect(&socket, &QWebSocket::textMessageReceived, this, noteLife);
        connect(&socket, &QWebSocket::binaryMessageReceived, this, noteLife);
        // A slow reader finds a ping only behind all that it has yet to read.
        connect(&socket, &QWebSocket::bytesWritten, this,
                [this](qint64 bytes) { m_quietTurns = bytes > pingBytes ? 0 : m_quietTurns; });
        // Qt keeps a message until it is whole, and answers each ping however many answers are still unread.
        const auto mostBytes = static_cast<qint64>(limits.bodyBytes) + BufferBudget::smallBytes;
        connect(&connection, &QTcpSocket::readyRead, this, [this, mostBytes] {
            const qint64 held = m_connection->bytesAvailable() + m_connection->bytesToWrite();
            if (held > mostBytes || !m_share.hold(held))
                m_connection->abort();
        });
        m_turns.callOnTimeout(this, &Supervisor::look);
        m_turns.start(limits.idleTime / turnsOfPatience);
    }

private:
    static constexpr int turnsOfPatience = 4;

    void look() {
        m_share.hold(m_connection->bytesAvailable() + m_connection->bytesToWrite());
        if (++m_quietTurns > turnsOfPatience)
            m_connection->abort();
        else if (m_quietTurns > 1)
            m_socket->ping();
    }

    QWebSocket* m_socket;
    QTcpSocket* m_connection;
    BufferBudget::Share m_share;
    QTimer m_turns;
    int m_quietTurns = 0;
};

} // namespace

void supervise(QWebSocket& socket, QTcpSocket& connection, const HttpServer::Limits& limits, BufferBudget& budget) {
    socket.setParent(&connection);
    socket.setMaxAllowedIncomingMessageSize(limits.bodyBytes);
    socket.setMaxAllowedIncomingFrameSize(limits.bodyBytes);
    new Supervisor(socket, connection, limits, budget);
}

/// By RFC 6455, section 5.2. Qt would take each message as UTF-16, and convert and frame it for each peer.
void appendMessage(QByteArray& frames, std::string_view text) {
    if (!QByteArrayView(text).isValidUtf8())
        return appendMessage(frames, repairedUtf8(text));
    constexpr char wholeText = '\x81';
    const int sizeBytes = text.size() < 126 ? 0 : text.size() <= 0xFFFF ? 2 : 8;
    frames.append(wholeText).append(static_cast<char>(sizeBytes == 0 ? text.size() : sizeBytes == 2 ? 126 : 127));
    for (int byte = sizeBytes - 1; byte >= 0; --byte)
        frames.append(static_cast<char>(text.size() >> (8 * byte)));
    frames.append(text);
}

void sendFrames(QWebSocket& supervised, const QByteArray& frames) {
    auto* connection = qobject_cast<QTcpSocket*>(supervised.parent());
    connection->write(frames);
    connection->flush();
}

} // namespace shoal::net
