#pragma once

#include "core/net/http_server.h"

namespace shoal::net {

/// Answers a socket's requests one after another, and deletes it when it closes or dawdles.
/// On an upgrade it calls `upgrade` and lets go, with the request still unread.
void serveHttp(QTcpSocket& socket, HttpServer::Router router, const HttpServer::Limits& limits, QThreadPool& computer,
               BufferBudget& budget, std::function<void(TakeSocket)> upgrade);

} // namespace shoal::net
