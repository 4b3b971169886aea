#include "core/net/http_client.h"

#include "core/base/text.h"
#include "core/base/version.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <fmt/core.h>

namespace shoal::net {
namespace {

QNetworkRequest toQt(const Request& request) {
    QNetworkRequest converted(request.url);
    converted.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Giving up on an HTTP/2 request keeps its connection, so one that died in silence would fail every later request.
    converted.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    converted.setHeader(QNetworkRequest::UserAgentHeader,
                        QByteArray::fromStdString(fmt::format("Shoal/{}", version())));
    for (const auto& [name, value] : request.headers)
        converted.setRawHeader(name, value);
    return converted;
}

Reply fromQt(QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Qt calls a 4xx or 5xx an error too, but after a good status an error means half a body.
    if (status == 0 || (status < 400 && reply.error() != QNetworkReply::NoError))
        return {.failure = reply.errorString().toStdString()};
    const auto& headers = reply.rawHeaderPairs();
    return {.status = status, .body = reply.readAll(), .headers = {headers.begin(), headers.end()}};
}

} // namespace

std::string Reply::describe() const {
    if (status == 0)
        return failure;
    if (const QByteArray location = header("Location"); status / 100 == 3 && !location.isEmpty())
        return fmt::format("it has moved to {}", excerpt(location.toStdString(), 200));
    return fmt::format("HTTP status {}", status);
}

HttpClient::HttpClient() : m_network(std::make_unique<QNetworkAccessManager>()) {}
HttpClient::~HttpClient() = default;

QCoro::Task<Reply> HttpClient::send(Request request) {
    const Instant deadline = after(request.timeout);
    const std::unique_ptr<QNetworkReply> reply(request.body ? m_network->post(toQt(request), *request.body)
                                                            : m_network->get(toQt(request)));
    reply->setReadBufferSize(request.maxReplyBytes + 1);
    QObject::connect(reply.get(), &QNetworkReply::finished, [this] { m_changed.notify(); });
    QObject::connect(reply.get(), &QNetworkReply::readyRead, [this] { m_changed.notify(); });

    const auto tooLarge = [&] { return reply->bytesAvailable() > request.maxReplyBytes; };
    while (!reply->isFinished() && !tooLarge() && Clock::now() < std::min(deadline, m_cutOff))
        co_await m_changed.wait(std::min(deadline, m_cutOff));

    Reply result;
    if (tooLarge())
        result.failure = fmt::format("the reply is larger than the limit of {} bytes", request.maxReplyBytes);
    else if (!reply->isFinished())
        result.failure = "no reply in time";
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
