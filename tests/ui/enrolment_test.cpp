#include "core/base/private_file.h"
#include "core/donation/key_store.h"
#include "tests/support/release_server.h"
#include "tests/support/scripted_engine.h"
#include "tests/support/suite.h"
#include "tests/ui/donor_desk.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QProgressBar>

namespace shoal::ui {

using testing::FishnetServer;

class EnrolmentTest : public QObject {
    Q_OBJECT

    /// A first run pauses on battery, and the tests may run on one.
    static void start(testing::DonorDesk& desk) {
        desk->click("Start donating");
        desk->click("Pause on battery");
    }

    static void nameRelease(testing::DonorDesk& desk, const testing::ReleaseServer& releases) {
        desk.nameServer();
        desk->type("Engine from", QString::fromStdString(releases.engineUrl()));
        desk->type("CA file", QString::fromStdString(releases.caFile()));
    }

    /// Real ones would starve at low priority on a loaded machine.
    testing::ScriptedEngine m_engine;

private slots:
    void goesFromAnEmptyHomeThroughADownloadToAFinishedJob() {
        testing::ReleaseServer releases;
        releases.publishEngine(m_engine.program());
        releases.script({.cutAfter = 10, .stalls = true});
        testing::DonorDesk desk;
        desk.server().queue(testing::analysisJob("game", "e2e4 e7e5"));
        QVERIFY(!QFile::exists(desk.path("config/fishnet.ini")) && !QFile::exists(desk.path("data/engines")));
        QVERIFY(desk->says("discord.gg") && !desk->find("Import"));

        nameRelease(desk, releases);
        desk->type("Key", FishnetServer::key);
        desk->click("Check");
        SOON(desk->says("accepts the key"));
        start(desk);
        SOON(desk->says("stockfish-") && desk->says("10 bytes of"));
        QVERIFY(desk->find<QProgressBar>("Download")->value() > 0 && desk->says("Getting the engine"));

        desk->click("Stop now");
        SOON(desk->find("Start donating") && !desk->find("Download"));
        desk->click("Start donating");
        SOON_EQUAL(desk.figureOf("Games analysed"), "1");
        QCOMPARE(desk.server().analysis("game").size(), 3);
        QCOMPARE(releases.downloads().last().from, 10);
    }

    void analysisIsOnOfferWithoutAKey() {
        const testing::DonorDesk desk;
        desk->click("Analyse my own games meanwhile");
        QVERIFY(desk->find<QAbstractButton>("Analyse")->isChecked() && !desk->find("Key"));
    }

    void aDownloadThatFailsIsToldInThePage() {
        testing::ReleaseServer releases;
        releases.setRationed(true);
        testing::DonorDesk desk;
        desk.enrol(QString("Key = %1\nEngineUrl = http://127.0.0.1:1/").arg(FishnetServer::key));
        desk->click("Start donating");
        SOON(desk->says("must be an https address"));
        nameRelease(desk, releases);
        desk->click("Start donating");
        SOON(desk->says("used up its requests") && !desk->says("must be an https address"));
    }

    void aKeyIsCheckedAndARefusedOneIsNotSaved() {
        testing::DonorDesk desk;
        desk.nameServer();
        desk->type("Key", "not a key");
        desk->click("Check");
        SOON(desk->says("The key holds more than letters and digits"));
        desk->type("Key", "WrongKey");
        desk->click("Check");
        SOON(desk->says("refused the key"));
        desk->click("Start donating");
        QVERIFY(desk->find("Key")->hasFocus() && desk.savedSettings().isEmpty());

        desk.server().goAway();
        desk->type("Key", FishnetServer::key);
        desk->click("Check");
        SOON(desk->says("You can start all the same") && !desk->says("refused the key"));
    }

    void aKeyGoesOnlyToTheServerThatIsNamedWhenTheUserSaysSo() {
        testing::DonorDesk desk;
        const FishnetServer wrong;
        desk->click("Server and engine");
        desk->type("Server", QString::fromStdString(wrong.endpoint()));
        desk->type("Key", FishnetServer::key);
        QVERIFY(!QTest::qWaitFor([&] { return !wrong.requests().empty(); }, 1000));
        desk.nameServer();
        QTest::keyClick(desk->find("Key"), Qt::Key_Return);
        SOON(desk->says("accepts the key"));
        QVERIFY(wrong.requests().empty());
    }

    void theKeyIsKeptWhereOnlyItsOwnerReadsAndForItsServerAlone() {
        testing::DonorDesk desk;
        QVERIFY(writePrivately(desk.path("config/fishnet.ini"), "[Fishnet]\nCpuPriority = normal\n"));
        desk.reopen();
        desk.nameServer();
        desk->type("Engine", m_engine.program());
        desk->type("Key", FishnetServer::key);
        QVERIFY(!desk->find<QLineEdit>("Key")->displayText().contains(FishnetServer::key));
        start(desk);
        const QString keyFile = donation::keyFileOf(desk.path("data"), QUrl(desk.endpoint()));
        SOON(QFile::exists(keyFile));
        QCOMPARE(QFile::permissions(keyFile).toInt() & 0x777, 0x600);
        // A request that the server reads only after the restart would take the next job.
        desk->click("Stop now");
        SOON(desk->find("Start donating"));

        desk.reopen();
        desk->click("Give way to my other programs");
        desk->click("Give way to my other programs");
        QVERIFY(desk.savedSettings().contains("127.0.0.1") && !desk.savedSettings().contains(FishnetServer::key));
        desk.server().queue(testing::moveJob("move"));
        desk->click("Start donating");
        SOON_EQUAL(desk.figureOf("Bot moves"), "1");

        desk.reopen();
        FishnetServer other;
        desk->click("Key and server");
        desk->type("Server", QString::fromStdString(other.endpoint()));
        desk->click("Start donating");
        SOON(!other.requests().empty());
        QCOMPARE(other.requests().first().body["fishnet"]["apikey"].toString(), "");
    }

    void fairyfishnetsSettingsAreOfferedForImport() {
        testing::DonorDesk desk;
        const QString file = QDir::home().filePath("fairyfishnet/fishnet.ini");
        const auto tidy = qScopeGuard([&] { QFile::remove(file); });
        QVERIFY(writePrivately(file, "[Fishnet]\nCores = many\n"));
        desk.reopen();
        desk->click("Import");
        QVERIFY(desk->says("Cannot import it. The cores are"));

        QVERIFY(writePrivately(file, fmt::format("[Fishnet]\nKey = {}\nEndpoint = {}\nStockfishCommand = {}\n",
                                                 FishnetServer::key, desk.server().endpoint(),
                                                 m_engine.program().toStdString())));
        desk->click("Import");
        SOON(desk->says("accepts the key"));
        desk.server().queue(testing::moveJob("move"));
        start(desk);
        SOON_EQUAL(desk.figureOf("Bot moves"), "1");
    }

    void aKeyThatIsRefusedLaterCanBeReplaced() {
        testing::DonorDesk desk;
        desk.enrol("Key = Revoked");
        desk->click("Start donating");
        SOON(desk->says("refused the key") && desk->find("Key"));
        QVERIFY(!QApplication::activeModalWidget());
        desk.server().queue(testing::moveJob("move"));
        desk->type("Key", FishnetServer::key);
        desk->click("Check");
        SOON(desk->says("accepts the key") && !desk->says("refused the key"));
        desk->click("Start donating");
        SOON_EQUAL(desk.figureOf("Bot moves"), "1");
    }

    void anEngineThatIsGoneCanBeReplaced() {
        testing::DonorDesk desk;
        desk.enrol(QString("Key = %1\nStockfishCommand = %2").arg(FishnetServer::key, desk.path("absent")));
        desk->click("Start donating");
        SOON(desk->says("Cannot use") && desk->find("Engine"));
        desk->type("Engine", "");
        desk.server().queue(testing::moveJob("move"));
        desk->click("Start donating");
        SOON_EQUAL(desk.figureOf("Bot moves"), "1");
    }
};

SHOAL_SUITE(EnrolmentTest, QApplication);

} // namespace shoal::ui

#include "enrolment_test.moc"
