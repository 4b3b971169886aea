#include "tests/hub/rig.h"
#include "tests/support/suite.h"

#include <QSemaphore>

namespace shoal::net {
namespace {

using testing::eventually;
using testing::exchange;

/// Answers each request with its body, in brackets.
struct Echo {
    HttpServer server;
    QTcpSocket socket;

    explicit Echo(const HttpServer::Limits& limits = {})
        : server(
              [](const RequestHead&) {
                  return TakeBody([](std::string_view body) { return Response{200, fmt::format("[{}]", body)}; });
              },
              limits) {
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        socket.connectToHost(QHostAddress::LocalHost, server.port());
    }
};

bool getsDropped(const QTcpSocket& socket) {
    return eventually([&] { return socket.state() == QTcpSocket::UnconnectedState; });
}

} // namespace

class HttpServerTest : public QObject {
    Q_OBJECT

private slots:
    void aLongComputationHoldsUpNobodyAndOutlivesItsClient() {
        QSemaphore started;
        QSemaphore mayEnd;
        const Compute slow = [&] {
            started.release();
            mayEnd.acquire();
            return Response{200, "done"};
        };
        HttpServer server([&](const RequestHead& head) { return head.path == "/slow" ? Handling(slow) : Response(); },
                          {});
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        for (const bool leaves : {true, false}) {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, server.port());
            socket.write("GET /slow HTTP/1.0\r\n\r\n");
            QVERIFY(eventually([&] { return started.available() > 0; }) && started.tryAcquire());
            if (leaves)
                socket.abort();
            const int status = testing::statusOf(server.port(), "GET / HTTP/1.1\r\n\r\n");
            mayEnd.release();
            QCOMPARE(status, 200);
            QVERIFY(leaves || exchange(socket, {}, "done").endsWith("done"));
        }
    }

    void readsRequestsInAnyPiecesOneAfterAnother() {
        const QByteArray requests =
            "POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\none"
            "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nt\r\n2\r\nwo\r\n0\r\n\r\n"
            "GET / HTTP/1.1\r\n\r\n";
        for (const qsizetype size : {1, 7, 1000}) {
            Echo echo;
            QVERIFY(echo.socket.waitForConnected());
            for (qsizetype start = 0; start < requests.size(); start += size) {
                echo.socket.write(requests.mid(start, size));
                echo.socket.flush();
                QCoreApplication::processEvents();
            }
            const QByteArray replies = exchange(echo.socket, {}, "[]");
            QVERIFY2(replies.contains("[one]") && replies.contains("[two]") && replies.endsWith("[]"), replies);
        }
    }

    void invitesABodyThatWaitsForIt() {
        Echo echo;
        QCOMPARE(exchange(echo.socket, "POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n"),
                 "HTTP/1.1 100 Continue\r\n\r\n");
        QVERIFY(exchange(echo.socket, "hi", "]").endsWith("[hi]"));
    }

    void refusesWhatIsTooLargeOrNoHttp() {
        const Echo echo({.headBytes = 200, .bodyBytes = 10});
        const quint16 port = echo.server.port();
        QCOMPARE(testing::statusOf(port, "POST / HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n"), 413);
        QCOMPARE(testing::statusOf(port, "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nB\r\nhello world\r\n"),
                 413);
        for (const int size : {170, 180, 1000})
            QCOMPARE(testing::statusOf(port, "GET / HTTP/1.1\r\nCookie: " + QByteArray(size, 'x') + "xx\r\n\r\n"),
                     size == 170 ? 200 : 431);
        QCOMPARE(testing::statusOf(port, "hello\r\n\r\n"), 400);
    }

    void dropsConnectionsThatDawdle() {
        for (const char* start : {"", "GET / HT", "POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhe"}) {
            Echo echo({.headTime = 50ms, .bodyTime = 50ms});
            echo.socket.write(start);
            QVERIFY(getsDropped(echo.socket));
        }
    }

    void waitsLongerBetweenRequestsThanWithinOne() {
        Echo echo({.headTime = 2s, .idleTime = 1h});
        QVERIFY(exchange(echo.socket, "GET / HTTP/1.1\r\n\r\n", "]").endsWith("[]"));
        QTcpSocket mute;
        mute.connectToHost(QHostAddress::LocalHost, echo.server.port());
        QVERIFY(getsDropped(mute));
        QVERIFY(exchange(echo.socket, "GET / HTTP/1.1\r\n\r\nGET /", "]").endsWith("[]"));
        QVERIFY(getsDropped(echo.socket));
    }

    void dropsWebSocketsThatIgnorePingsOrTrickle() {
        HttpServer server([](const RequestHead&) { return TakeSocket([](QWebSocket&) {}); }, {.idleTime = 1s});
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        QWebSocket polite;
        polite.open(testing::loopbackUrl(server.port(), {}, "ws"));
        for (const bool trickles : {false, true}) {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, server.port());
            QVERIFY(exchange(socket, testing::upgradeRequest("/")).startsWith("HTTP/1.1 101"));
            socket.write(trickles ? "\x81\xFE\xFF\xFF" : "");
            QVERIFY(eventually([&] { return !socket.isValid() || socket.write(trickles ? "x" : "") < 0; }));
        }
        QCOMPARE(polite.state(), QAbstractSocket::ConnectedState);
    }

    void dropsAWebSocketThatSendsTooMuchOrReadsNoAnswers() {
        HttpServer server([](const RequestHead&) { return TakeSocket([](QWebSocket&) {}); }, {.bodyBytes = 1000});
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        const QByteArray ping = "\x89\xFD" + QByteArray(4 + 125, 'x');
        for (const QByteArray& frames : {QByteArray("\x81\xFE\xFF\xFFmask"), ping.repeated(1000)}) {
            QTcpSocket socket;
            socket.setReadBufferSize(1000);
            socket.connectToHost(QHostAddress::LocalHost, server.port());
            QVERIFY(exchange(socket, testing::upgradeRequest("/")).startsWith("HTTP/1.1 101"));
            QVERIFY(eventually(
                [&] { return !socket.isValid() || (socket.bytesToWrite() == 0 && socket.write(frames) < 0); }));
        }
    }

    void slowReadersOfLargeRepliesShareOneBudget() {
        const auto route = [](const RequestHead& head) {
            return Response{200, std::string(head.path == "/large" ? 20 << 20 : 1 << 20, 'x')};
        };
        HttpServer server(route, {.bufferBytes = 10 << 20});
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        const QByteArray large = "GET /large HTTP/1.1\r\n\r\n";
        QTcpSocket slow;
        slow.setReadBufferSize(1000);
        slow.connectToHost(QHostAddress::LocalHost, server.port());
        QVERIFY(exchange(slow, large).startsWith("HTTP/1.1 200"));
        QCOMPARE(testing::statusOf(server.port(), large), 503);
        QCOMPARE(testing::statusOf(server.port(), "GET / HTTP/1.1\r\n\r\n"), 200);
        slow.abort();
        QVERIFY(eventually([&] { return testing::statusOf(server.port(), large) == 200; }));
    }

    void takesNoMoreConnectionsThanItsLimit() {
        Echo echo({.connections = 1});
        QVERIFY(exchange(echo.socket, "GET / HTTP/1.1\r\n\r\n", "]").endsWith("[]"));
        QCOMPARE(testing::statusOf(echo.server.port(), "GET / HTTP/1.1\r\n\r\n"), 503);
        echo.socket.close();
        QVERIFY(eventually([&] { return testing::statusOf(echo.server.port(), "GET / HTTP/1.1\r\n\r\n") == 200; }));
    }
};

SHOAL_SUITE(HttpServerTest);

} // namespace shoal::net

#include "http_server_test.moc"
