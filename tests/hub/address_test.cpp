#include "core/hub/address.h"
#include "tests/support/suite.h"

namespace shoal::hub {

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void listenAddresses_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        QTest::newRow("both") << "0.0.0.0:80" << "0.0.0.0:80";
        QTest::newRow("port alone") << "7000" << "127.0.0.1:7000";
        QTest::newRow("no host is not every host") << ":7000" << "127.0.0.1:7000";
        QTest::newRow("host alone") << " LocalHost " << "127.0.0.1:5018";
        QTest::newRow("IPv6") << "[::1]:0" << "[::1]:0";
        QTest::newRow("port too high") << "127.0.0.1:70000" << "";
        QTest::newRow("a name") << "hub.example:5018" << "";
        QTest::newRow("nothing") << "" << "";
    }

    void listenAddresses() {
        QFETCH(const QString, typed);
        QTEST(QString::fromStdString(ListenAddress::parse(typed).map(&ListenAddress::text).value_or("")), "meant");
    }

    void aFeedAddressGetsItsRoute() {
        QCOMPARE(feedUrl("rig:5018").value(), QUrl("http://rig:5018/api/livefeed"));
        QCOMPARE(feedUrl("ws://rig:5018/").value(), QUrl("ws://rig:5018/livefeed"));
        QCOMPARE(feedUrl("https://rig/chess/api/livefeed").value(), QUrl("https://rig/chess/api/livefeed"));
        QVERIFY(!feedUrl("ftp://rig"));
    }

    void routesKeepAProxysPrefixAndItsEncryption() {
        QCOMPARE(webSocketUrl(QUrl("https://rig/"), route::watch), QUrl("wss://rig/watch"));
        QCOMPARE(httpUrl(QUrl("wss://rig/chess/watch"), route::state), QUrl("https://rig/chess/api/state"));
        QCOMPARE(displayed(QUrl("http://me:hush@rig/live.pgn?key=hush")), "http://rig/live.pgn");
    }

    void aHubIsKnownByAnyAddressThatItsUsersHave() {
        for (const char* route : {"", "/", "/watch", "/livefeed", "/api/livefeed/"}) {
            const QUrl url(QString("http://rig") + route);
            QVERIFY(namesHub(url));
            QCOMPARE(feedUrl(QString("ws://rig") + route).value(), QUrl("ws://rig/livefeed"));
            QCOMPARE(webSocketUrl(url, route::watch), QUrl("ws://rig/watch"));
        }
        QVERIFY(!namesHub(QUrl("http://rig/live.pgn")));
    }

    void aSourceCannotAddAHeader() {
        QCOMPARE(net::headerIn(credentials({}, "rig\r\nX: 1"), sourceHeader), "rig  X: 1");
    }
};

SHOAL_SUITE(AddressTest);

} // namespace shoal::hub

#include "address_test.moc"
