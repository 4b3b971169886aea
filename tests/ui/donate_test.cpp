#include "core/base/files.h"
#include "core/base/private_file.h"
#include "core/donation/key_store.h"
#include "tests/support/fishnet_server.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/board/board_view.h"

#include <QLabel>
#include <QLineEdit>

namespace shoal::ui {

using testing::FishnetServer;

class DonateTest : public QObject {
    Q_OBJECT

    /// So many nodes that it is still in hand when the test acts.
    static QJsonObject endlessJob() { return testing::analysisJob("endless", "e2e4 e7e5", 1'000'000'000); }

    /// Engines of low priority would starve on a loaded machine.
    void configure(const QString& lines = {}) {
        const QString ini = "[Fishnet]\nCpuPriority = normal\nPauseOnBattery = false\n" + lines;
        QVERIFY(writePrivately(m_folder->filePath("config/fishnet.ini"), ini.toStdString()));
    }

    void openPage() {
        m_desk.reset();
        m_desk = std::make_unique<testing::Desk>(m_folder->path());
        m_desk->click("Donate");
    }

    void start(const QString& key = FishnetServer::key) {
        m_desk->type("Server", QString::fromStdString(m_server->endpoint()));
        m_desk->type("Key", key);
        m_desk->click("Start donating");
    }

    QString figureOf(const QString& card) const { return m_desk->find(card)->findChildren<QLabel*>().at(1)->text(); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<FishnetServer> m_server;
    std::unique_ptr<testing::Desk> m_desk;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_server = std::make_unique<FishnetServer>();
        configure();
        openPage();
    }

    void cleanup() { m_desk.reset(); }

    void doesJobsAndShowsThem() {
        m_server->queue(testing::moveJob("move", "e2e4", 3));
        m_server->queue(testing::analysisJob("game", "e2e4 e7e5 g1f3"));
        start();
        SOON_EQUAL(m_desk->columnOf("Recent work", 0),
                   (QStringList{"Analysis · chess · 4 positions", "Bot move · chess · level 3"}));
        QCOMPARE(m_server->analysis("game").size(), 4);
        QVERIFY(m_desk->says("Played " + m_server->bestMove("move")));
        QVERIFY(m_desk->says("Donating to 127.0.0.1") && m_desk->says("Fairy-Stockfish"));
        QCOMPARE(figureOf("Games analysed"), "1");
        QCOMPARE(figureOf("Bot moves"), "1");
        const Scene& board = m_desk->find("Bot move")->findChild<BoardView*>()->scene();
        QCOMPARE(board.lastMove, chess::placesOf("e2e4"));
        QVERIFY(board.diagram.at({4, 3}));

        m_desk->click("Finish, then pause");
        SOON(m_desk->find("Start donating"));
        QVERIFY(m_server->requests("abort").empty());
    }

    void stoppingHandsTheJobBack() {
        m_server->queue(endlessJob());
        start();
        SOON(m_desk->says("0 of 3 positions"));
        m_desk->click("Stop now");
        SOON(m_desk->find("Start donating"));
        QCOMPARE(m_server->requests("abort", "endless").size(), 1);
        QVERIFY(m_desk->columnOf("Recent work", 0).at(0).startsWith("Handed back"));
    }

    void closingTheWindowHandsTheJobBack() {
        m_server->queue(endlessJob());
        start();
        SOON(m_desk->says("0 of 3 positions"));
        m_desk->window().close();
        SOON_EQUAL(m_server->requests("abort", "endless").size(), 1);
    }

    void aJobThatCannotBeDoneShowsWhy() {
        m_server->queue(testing::moveJob("bad", "e2e5"));
        start();
        SOON_EQUAL(m_desk->rowsOf("Recent work").size(), 1);
        QVERIFY2(m_desk->columnOf("Recent work", 0).at(0).contains("e2e5"),
                 qPrintable(m_desk->columnOf("Recent work", 0).at(0)));
    }

    void anEngineThatIsGoneCanBeReplaced() {
        configure("StockfishCommand = " + m_folder->filePath("absent"));
        openPage();
        start();
        SOON(m_desk->says("Cannot use") && m_desk->find("Start donating"));
        m_desk->type("Engine", "");
        m_server->queue(testing::moveJob("move"));
        start();
        SOON_EQUAL(figureOf("Bot moves"), "1");
    }

    void aWrongKeyIsToldInThePageAndCanBeCorrected() {
        start("not a key");
        QVERIFY(m_desk->says("The key holds more than letters and digits"));
        start("WrongKey");
        SOON(m_desk->says("refused the key") && m_desk->find("Start donating"));
        QVERIFY(!QApplication::activeModalWidget());

        m_server->queue(testing::moveJob("move"));
        start();
        SOON_EQUAL(figureOf("Bot moves"), "1");
        QVERIFY(!m_desk->says("refused the key"));
    }

    void remembersTheKeyWhereOnlyItsOwnerReads() {
        start();
        SOON(!m_server->requests().empty());
        m_desk->click("Stop now");
        SOON(m_desk->find("Start donating"));
        openPage();
        QCOMPARE(m_desk->find<QLineEdit>("Server")->text().toStdString(), m_server->endpoint());
        QCOMPARE(m_desk->find<QLineEdit>("Key")->text(), FishnetServer::key);
        QVERIFY(!m_desk->find<QLineEdit>("Key")->displayText().contains(FishnetServer::key));

        const QUrl endpoint(QString::fromStdString(m_server->endpoint()));
        QCOMPARE(QFile::permissions(donation::keyFileOf(m_folder->filePath("data"), endpoint)).toInt() & 0x777, 0x600);
        const std::string settings = readFile(m_folder->filePath("config/fishnet.ini"), 1 << 20).value_or("");
        QVERIFY(contains(settings, "127.0.0.1") && !contains(settings, FishnetServer::key));
    }
};

SHOAL_SUITE(DonateTest, QApplication);

} // namespace shoal::ui

#include "donate_test.moc"
