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

    explicit RunningHub(const hub::Gate& gate = {}, quint16 wantedPort = 0, const feed::Timeline::Limits& limits = {})
        : timeline(limits), hub(timeline, gate), port(hub.listen({.port = wantedPort}).value().port) {}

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

inline QByteArray upgradeRequest(const QByteArray& path, const QByteArray& more = {}) {
    return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n" + more + "\r\n";
}

/// Keeps the requests that it gets, and gives each the same answer.
struct CannedServer {
    QTcpServer listener;
    QByteArray heard;

    explicit CannedServer(const QByteArray& answer) {
        listener.listen(QHostAddress::LocalHost);
        QObject::connect(&listener, &QTcpServer::newConnection, [this, answer] {
            QTcpSocket* socket = listener.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket, answer] {
                const QByteArray bytes = socket->readAll();
                heard += bytes;
                if (bytes.contains(" HTTP/1.1\r\n"))
                    socket->write("HTTP/1.1 " + answer + "\r\nContent-Length: 0\r\n\r\n");
            });
        });
    }

    quint16 port() const { return listener.serverPort(); }
};

/// A stretch of network in front of a loopback port, which can fail as real ones do.
class Wire : public QObject {
public:
    /// The next so many replies are lost, and their connections reset.
    int repliesToLose = 0;
    /// For new connections.
    quint16 target;

    explicit Wire(quint16 firstTarget) : target(firstTarget) {
        m_listener.listen(QHostAddress::LocalHost);
        connect(&m_listener, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* near = m_listener.nextPendingConnection();
            auto* far = new QTcpSocket(near);
            connect(far, &QTcpSocket::errorOccurred, m_joints.get(), [=] { near->disconnectFromHost(); });
            connect(near, &QTcpSocket::disconnected, m_joints.get(), [=] { near->deleteLater(); });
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
    /// The connections that are open end, with whatever is under way in them.
    void cut() {
        goDead();
        qDeleteAll(m_listener.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
    }

private:
    QTcpServer m_listener;
    std::unique_ptr<QObject> m_joints = std::make_unique<QObject>();
};

} // namespace shoal::testing
