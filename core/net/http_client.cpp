#include "core/net/http_client.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>

namespace shoal::net {
namespace {

QNetworkRequest toQt(const Request& request, const QSslConfiguration* tls) {
    QNetworkRequest converted(request.url);
    converted.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Giving up on an HTTP/2 request keeps its connection, so one that died in silence would fail every later request.
    converted.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    converted.setHeader(QNetworkRequest::UserAgentHeader,
                        QByteArray::fromStdString(fmt::format("Shoal/{}", version())));
    for (const auto& [name, value] : request.headers)
        converted.setRawHeader(name, value);
    if (tls)
        converted.setSslConfiguration(*tls);
    return converted;
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

Reply soFar(QNetworkReply& reply) {
    const auto& headers = reply.rawHeaderPairs();
    return {.status = statusOf(reply), .body = reply.readAll(), .headers = {headers.begin(), headers.end()}};
}

/// Qt misses it if the connection closes just as the first half is being read.
bool isShort(const QNetworkReply& reply) {
    return statusOf(reply) != 204 && !reply.hasRawHeader("Content-Encoding") &&
           reply.bytesAvailable() < reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
}

Reply fromQt(QNetworkReply& reply) {
    const int status = statusOf(reply);
    // Qt calls a 4xx or 5xx an error too, but after a good status an error means half a body.
    if (status == 0 || (status < 400 && reply.error() != QNetworkReply::NoError))
        return {.failure = reply.errorString().toStdString()};
    return soFar(reply);
}

} // namespace

std::string Reply::describe() const {
    if (status == 0)
        return failure;
    if (const QByteArray location = header("Location"); status / 100 == 3 && !location.isEmpty())
        return fmt::format("it has moved to {}", excerpt(location.toStdString(), 200));
    return fmt::format("HTTP status {}", status);
}

Result<QByteArray> readCertificates(const QString& path) {
    constexpr qint64 mostBytes = 4 << 20;
    auto pem = readFile(path, mostBytes).map(QByteArray::fromStdString);
    if (pem && QSslCertificate::fromData(*pem).isEmpty())
        return fail("{} holds no certificate in PEM form", path);
    return pem;
}

HttpClient::HttpClient(const QByteArray& certificates) : m_network(std::make_unique<QNetworkAccessManager>()) {
    if (certificates.isEmpty())
        return;
    static const QList<QSslCertificate> systems = QSslConfiguration::systemCaCertificates(); // Slow to read.
    m_tls = std::make_unique<QSslConfiguration>(QSslConfiguration::defaultConfiguration());
    m_tls->setCaCertificates(systems + QSslCertificate::fromData(certificates));
}

HttpClient::~HttpClient() = default;

QCoro::Task<Reply> HttpClient::send(Request request) {
    Instant deadline = after(request.timeout);
    const QNetworkRequest converted = toQt(request, m_tls.get());
    const std::unique_ptr<QNetworkReply> reply(request.body ? m_network->post(converted, *request.body)
                                                            : m_network->get(converted));
    reply->setReadBufferSize(request.maxReplyBytes + 1);
    QObject::connect(reply.get(), &QNetworkReply::finished, [this] { m_changed.notify(); });
    QObject::connect(reply.get(), &QNetworkReply::readyRead, [this] { m_changed.notify(); });

    const auto tooLarge = [&] { return reply->bytesAvailable() > request.maxReplyBytes; };
    Result<> taken;
    while (taken && !reply->isFinished() && !tooLarge() && Clock::now() < std::min(deadline, m_cutOff)) {
        co_await m_changed.wait(std::min(deadline, m_cutOff));
        if (request.takePiece && statusOf(*reply) / 100 == 2 && reply->bytesAvailable() > 0) {
            taken = request.takePiece(soFar(*reply));
            deadline = after(request.timeout);
        }
    }

    Reply result;
    if (!taken)
        result.failure = taken.error().message;
    else if (tooLarge())
        result.failure = fmt::format("the reply is larger than the limit of {} bytes", request.maxReplyBytes);
    else if (!reply->isFinished())
        result.failure = "no reply in time";
    else if (!request.takePiece && statusOf(*reply) / 100 == 2 && isShort(*reply))
        result.failure = "the reply broke off";
    else
        result = fromQt(*reply);
    reply->abort();
    co_return result;
}

void HttpClient::cutOffAt(Instant deadline) {
    m_cutOff = deadline;
    m_changed.notify();
}

} // namespace shoal::net
