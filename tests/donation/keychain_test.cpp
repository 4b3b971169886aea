#include "core/donation/key_store.h"
#include "tests/cli/shell.h"
#include "tests/support/compare.h"
#include "tests/support/fishnet_server.h"
#include "tests/support/private_bus.h"
#include "tests/support/scripted_engine.h"
#include "tests/support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>

namespace shoal::donation {

using testing::eventually;
using testing::FishnetServer;

/// GNOME's keyring, in the test's home folder and on its own bus.
class KeychainTest : public QObject {
    Q_OBJECT

    testing::PrivateBus m_bus{"DBUS_SESSION_BUS_ADDRESS"};
    QProcess m_keyring;
    QTemporaryDir m_data;
    const QUrl m_endpoint{"http://127.0.0.1:1/fishnet/"};

private slots:
    void aBusWithNoKeychainLeadsToTheFile() {
        QCOMPARE(QCoro::waitFor(saveKey(m_data.path(), m_endpoint, Secret("older"))).value(), KeyPlace::File);
    }

    void aKeychainTakesThePlaceOfTheFile() {
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        m_keyring.write("password");
        m_keyring.closeWriteChannel();
        QVERIFY(eventually([] {
            return QDBusConnection::sessionBus().interface()->isServiceRegistered("org.freedesktop.secrets").value();
        }));
        QCOMPARE(QCoro::waitFor(saveKey(m_data.path(), m_endpoint, Secret("newer"))).value(), KeyPlace::Keychain);
        QVERIFY(!QFile::exists(keyFileOf(m_data.path(), m_endpoint)));
        QCOMPARE(QCoro::waitFor(loadKey(m_data.path(), m_endpoint)).reveal(), "newer");
        QVERIFY(QCoro::waitFor(loadKey(m_data.path(), QUrl("http://127.0.0.1:2/"))).empty());
    }

    void theCommandLineUsesItToo() {
        FishnetServer server;
        const testing::ScriptedEngine script;
        server.queue(testing::moveJob("m"));
        testing::Shell shell(R"(shoal-cli work configure --endpoint "$1" --key "$2" --stockfish-command "$3" &&
                                exec shoal-cli work --endpoint "$1" --cpu-priority normal --no-pause-on-battery)",
                             {server.endpoint().c_str(), FishnetServer::key, script.program()});
        QVERIFY(eventually([&] { return server.isSettled("m"); }));
        SHOAL_CONTAINS(QString(shell.messages()), "The key is in your keychain");
    }

    void cleanupTestCase() {
        m_keyring.kill();
        m_keyring.waitForFinished();
    }
};

SHOAL_SUITE(KeychainTest);

} // namespace shoal::donation

#include "keychain_test.moc"
