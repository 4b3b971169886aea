#pragma once

#include "core/hub/hub.h"
#include "core/net/http_client.h"
#include "tests/support/eventually.h"
#include "tests/support/replay.h"

#include <QPointer>
#include <QTcpSocket>

namespace shoal::testing {

inline QUrl loopbackUrl(quint16 port, const QString& path = {}, const QString& scheme = "http") {
    return {QString("%1://127.0.0.1:%2%3").arg(scheme).arg(port).arg(path)};
}

/// A hub on a free loopback port, and a client for it.
struct RunningHub {
    feed::Timeline timeline;
    hub::Hub hub;
    quint16 port;
    net::HttpClient client;

    explicit RunningHub(const hub::Gate& gate = {}, quint16 wantedPort = 0)
        : hub(timeline, gate), port(hub.listen({.port = wantedPort}).value().port) {}

    net::Reply get(const QString& path, const net::Headers& headers = {}) {
        return QCoro::waitFor(client.send({.url = loopbackUrl(port, path), .headers = headers}));
    }

    net::Reply post(std::string_view body, net::Headers headers = {}) {
        headers.emplace_back("Content-Type", "application/x-ndjson");
        return QCoro::waitFor(
            client.send({loopbackUrl(port, hub::route::post), QByteArrayView(body).toByteArray(), headers}));
    }
};

/// Sends bytes as they are, and gives what has come back once it holds `awaited`.
inline QByteArray exchange(QTcpSocket& socket, const QByteArray& request, const QByteArray& awaited = "\r\n\r\n") {
    QByteArray reply;
    socket.write(request);
    eventually([&] {
        return reply.append(socket.readAll()).contains(awaited) || socket.state() == QTcpSocket::UnconnectedState;
    });
    return reply;
}

inline int statusOf(quint16 port, const QByteArray& request) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    return exchange(socket, request).mid(9, 3).toInt();
}

/// A stretch of network in front of a loopback port, which can fail as real ones do.
class Wire : public QObject {
public:
    /// The next so many replies are lost, and their connections reset.
    int repliesToLose = 0;

    explicit Wire(quint16 target) {
        m_listener.listen(QHostAddress::LocalHost);
        connect(&m_listener, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket* near = m_listener.nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, target);
            connect(near, &QTcpSocket::readyRead, m_joints.get(), [=] { far->write(near->readAll()); });
            connect(far, &QTcpSocket::readyRead, m_joints.get(), [=, this] {
                if (repliesToLose == 0) {
                    near->write(far->readAll());
                } else {
                    --repliesToLose;
                    near->deleteLater();
                }
            });
        });
    }

    quint16 port() const { return m_listener.serverPort(); }
    /// The connections that are open stay so, but carry nothing any more.
    void goDead() { m_joints = std::make_unique<QObject>(); }

private:
    QTcpServer m_listener;
    std::unique_ptr<QObject> m_joints = std::make_unique<QObject>();
};

} // namespace shoal::testing
