#pragma once

#include "core/base/condition.h"
#include "core/net/headers.h"

#include <QUrl>

#include <memory>
#include <optional>

class QNetworkAccessManager;

namespace shoal::net {

struct Request {
    QUrl url;
    /// With a body the request is a POST.
    std::optional<QByteArray> body;
    Headers headers;
    /// For the whole exchange, so that a reply that trickles ends too.
    Duration timeout = 15s;
    qint64 maxReplyBytes = 4 << 20;
};

struct Reply {
    /// 0 if no whole reply came.
    int status = 0;
    QByteArray body;
    Headers headers;
    /// Why none came. It may quote the URL.
    std::string failure;

    bool succeeded() const { return status / 100 == 2; }
    /// True if the same request may fare better later.
    bool isTransient() const { return status == 0 || status == 408 || status == 429 || status >= 500; }
    QByteArray header(QByteArrayView name) const { return headerIn(headers, name); }
    /// The failure, or the status in words.
    std::string describe() const;
};

/// HTTP requests as awaitable calls. It follows no redirect, which could carry a key or token to another host.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();

    QCoro::Task<Reply> send(Request request);

    /// Gives up at `deadline` on every request, whether under way or still to come.
    void cutOffAt(Instant deadline);

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
    Instant m_cutOff = never;
    Condition m_changed;
};

} // namespace shoal::net
