#pragma once

#include "core/base/condition.h"
#include "core/base/result.h"
#include "core/net/headers.h"

#include <QUrl>

#include <functional>
#include <memory>
#include <optional>

class QNetworkAccessManager;
class QSslConfiguration;

namespace shoal::net {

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

struct Request {
    QUrl url;
    /// With a body the request is a POST.
    std::optional<QByteArray> body;
    Headers headers;
    /// For the whole exchange, so that a reply that trickles ends too.
    Duration timeout = 15s;
    qint64 maxReplyBytes = 4 << 20;
    /// Takes the body of a successful reply piece by piece, and may refuse it. The timeout starts anew with each piece.
    std::function<Result<>(const Reply& piece)> takePiece;
};

/// Reads the certificates of a PEM file.
Result<QByteArray> readCertificates(const QString& path);

/// HTTP requests as awaitable calls. It follows no redirect, which could carry a key or token to another host.
class HttpClient {
public:
    /// Trusts those certificates, in PEM, as well as the system's.
    explicit HttpClient(const QByteArray& certificates = {});
    ~HttpClient();

    QCoro::Task<Reply> send(Request request);

    /// Gives up at `deadline` on every request, whether under way or still to come.
    void cutOffAt(Instant deadline);

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
    std::unique_ptr<QSslConfiguration> m_tls;
    Instant m_cutOff = never;
    Condition m_changed;
};

} // namespace shoal::net
