#pragma once

#include "core/net/http_server.h"

/// The server's end of a WebSocket.
namespace shoal::net {

/// Makes the connection own its WebSocket, and drops both if the peer gives no sign of life or takes no answers.
void supervise(QWebSocket& socket, QTcpSocket& connection, const HttpServer::Limits& limits, BufferBudget& budget);

/// A server's messages are the same bytes for every peer, so they can be framed once and sent to many.
void appendMessage(QByteArray& frames, std::string_view text);
void sendFrames(QWebSocket& supervised, const QByteArray& frames);

} // namespace shoal::net
