#include "tests/support/release_server.h"

#include "core/base/files.h"
#include "core/supply/builds.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QSslKey>

namespace shoal::testing {
namespace {

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray httpReply(const QString& statusAndHeaders, const QByteArray& body = {}) {
    return QString("HTTP/1.1 %1\r\nContent-Length: %2\r\n\r\n").arg(statusAndHeaders).arg(body.size()).toUtf8() + body;
}

QSslConfiguration makeIdentity(const QString& certificate, const QString& key) {
    QProcess openssl;
    openssl.start("openssl",
                  QString("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=127.0.0.1 "
                          "-addext subjectAltName=IP:127.0.0.1")
                          .split(' ') +
                      QStringList{"-out", certificate, "-keyout", key});
    if (!openssl.waitForFinished(-1) || openssl.exitCode() != 0)
        qFatal("openssl cannot make a certificate: %s", openssl.readAllStandardError().constData());
    const auto read = [](const QString& path) { return QByteArray::fromStdString(readFile(path, 1 << 16).value()); };
    QSslConfiguration identity;
    identity.setPeerVerifyMode(QSslSocket::VerifyNone);
    identity.setLocalCertificate(QSslCertificate(read(certificate)));
    identity.setPrivateKey(QSslKey(read(key), QSsl::Ec));
    return identity;
}

} // namespace

ReleaseServer::ReleaseServer() {
    m_listener.setSslConfiguration(makeIdentity(QString::fromStdString(caFile()), m_folder.filePath("key.pem")));
    if (!m_listener.listen(QHostAddress::LocalHost))
        qFatal("The release server cannot listen: %s", qPrintable(m_listener.errorString()));
    QObject::connect(&m_listener, &QTcpServer::pendingConnectionAvailable, [this] {
        QTcpSocket* socket = m_listener.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                answer(*socket, socket->readAll());
        });
    });
}

void ReleaseServer::publish(File file) {
    m_clock = m_clock.addSecs(1);
    const QString name = file.name;
    m_uploads[name] = {std::move(file), m_clock};
}

void ReleaseServer::publishEngine(const QString& program) {
    for (const std::string& build : supply::buildsFor(host::Processor::ofThisComputer()))
        publish({QString::fromStdString(build), scriptFor(program)});
}

QString ReleaseServer::publishNetwork(const QString& stem, const QByteArray& weights) {
    QString name = QString("%1-%2.nnue").arg(stem, digestOf(weights).left(12));
    publish({name, weights});
    return name;
}

QByteArray ReleaseServer::scriptFor(const QString& program) {
    return QString("#!/bin/sh\nexec '%1'\n").arg(program).toUtf8();
}

void ReleaseServer::answer(QTcpSocket& socket, const QString& head) {
    static const QRegularExpression range(R"(\r\nrange: bytes=(\d+)-\r\n)", QRegularExpression::CaseInsensitiveOption);
    const QString path = QUrl(head.section(' ', 1, 1)).path();
    const auto upload = m_uploads.find(path.section('/', -1));
    if (path.startsWith("/repos/")) {
        ++m_listings;
        socket.write(m_isRationed ? httpReply("403 Forbidden\r\nx-ratelimit-remaining: 0",
                                              R"({"message": "API rate limit exceeded"})")
                                  : httpReply("200 OK\r\nContent-Type: application/json; charset=utf-8",
                                              describeRelease(path.contains("networks"))));
    } else if (upload == m_uploads.end()) {
        socket.write(httpReply("404 Not Found", "Not Found"));
    } else if (path.startsWith("/releases/download/")) {
        socket.write(httpReply(QString("302 Found\r\nLocation: %1/store/%2?sig=a%3D").arg(origin(), upload->first)));
    } else {
        sendFile(socket, upload->second.file, range.match(head).captured(1).toLongLong());
    }
}

QByteArray ReleaseServer::describeRelease(bool ofNetworks) const {
    QJsonArray assets;
    for (const auto& [name, upload] : m_uploads) {
        QVariantMap asset{{"name", name},
                          {"state", "uploaded"},
                          {"size", upload.file.bytes.size()},
                          {"digest", upload.file.hasDigest ? "sha256:" + digestOf(upload.file.bytes) : QVariant()},
                          {"updated_at", upload.time.toString(Qt::ISODate)},
                          {"browser_download_url", origin() + "/releases/download/tag/" + name}};
        asset.insert(upload.file.claims);
        if (name.endsWith(".nnue") == ofNetworks)
            assets.append(QJsonObject::fromVariantMap(asset));
    }
    return QJsonDocument(QJsonObject{{"tag_name", "tag"}, {"assets", assets}}).toJson();
}

void ReleaseServer::sendFile(QTcpSocket& socket, const File& file, qsizetype from) {
    m_downloads.append({file.name, from});
    Mishap mishap;
    if (!m_mishaps.empty()) {
        mishap = m_mishaps.front();
        m_mishaps.pop_front();
    }
    const qsizetype size = file.bytes.size();
    const qsizetype first = mishap.ignoresRange ? 0 : from;
    const QString partial =
        QString("206 Partial Content\r\nContent-Range: bytes %1-%2/%3").arg(first).arg(size - 1).arg(size);
    QByteArray reply = first >= size ? httpReply("416 Range Not Satisfiable")
                                     : httpReply(first > 0 ? partial : "200 OK", file.bytes.mid(first));
    if (mishap.cutAfter)
        reply.chop(size - first - *mishap.cutAfter);
    socket.write(mishap.rawReply.isEmpty() ? reply : mishap.rawReply);
    if (mishap.cutAfter && !mishap.stalls)
        socket.disconnectFromHost();
}

} // namespace shoal::testing
