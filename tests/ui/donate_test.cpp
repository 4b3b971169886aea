#include "core/host/core_claim.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"
#include "tests/ui/donor_desk.h"
#include "ui/board/board_view.h"
#include "ui/donate/autostart.h"
#include "ui/donate/fleet_card.h"

#include <QAbstractButton>
#include <QDesktopServices>
#include <QSlider>

namespace shoal::ui {

using testing::FishnetServer;

/// Stands in for the user's browser.
class Browser : public QObject {
    Q_OBJECT

public:
    Browser() { QDesktopServices::setUrlHandler("http", this, "open"); }
    ~Browser() override { QDesktopServices::unsetUrlHandler("http"); }
    Q_DISABLE_COPY_MOVE(Browser)

    const QUrl& page() const { return m_page; }

public slots:
    void open(const QUrl& page) { m_page = page; }

private:
    QUrl m_page;
};

class DonateTest : public QObject {
    Q_OBJECT

    testing::DonorDesk& desk() { return *m_desk; }
    FishnetServer& server() { return m_desk->server(); }
    const donation::Donor& donor() { return desk()->backing().donor; }

    std::unique_ptr<testing::DonorDesk> m_desk;

private slots:
    void init() {
        m_desk = std::make_unique<testing::DonorDesk>();
        m_desk->enrol();
    }

    void cleanup() { m_desk.reset(); }

    void doesJobsAndShowsThem() {
        server().queue(testing::moveJob("move", "e2e4", 3));
        server().queue(testing::analysisJob("game", "e2e4 e7e5 g1f3"));
        desk()->click("Start donating");
        SOON_EQUAL(desk()->columnOf("Recent work", 0),
                   (QStringList{"Analysis · chess · 4 positions", "Bot move · chess · level 3"}));
        QCOMPARE(server().analysis("game").size(), 4);
        SOON(desk()->says("Played " + server().bestMove("move")));
        QVERIFY(desk()->says("Donating to 127.0.0.1") && desk()->says("Fairy-Stockfish"));
        const Scene& board = desk()->find("Bot move")->findChild<BoardView*>()->scene();
        QCOMPARE(board.lastMove, chess::placesOf("e2e4"));
        QVERIFY(board.diagram.at({4, 3}));

        const Browser browser;
        desk()->find("Bot move")->findChild<QAbstractButton*>()->click();
        QCOMPARE(browser.page(), QUrl(desk().endpoint()).resolved(QUrl("/gamemove")));

        desk()->click("Finish, then pause");
        SOON(desk()->find("Start donating"));
        QVERIFY(server().requests("abort").empty());
    }

    void totalsAndHistoryOutlastARestart() {
        const donation::TallyByVariant earlier{{"shogi", {.analyses = 20, .positions = 2000, .time = 3h}}};
        QVERIFY(donation::addToHistory(desk().path("data/history"), QDate::currentDate().addDays(-5), earlier));
        server().queue(testing::analysisJob("game", "e2e4 e7e5 g1f3"));
        desk()->click("Start donating");
        SOON_EQUAL(desk()->rowsOf("Recent work").size(), 1);

        desk().reopen();
        QCOMPARE(desk().figureOf("Games analysed"), "21");
        QCOMPARE(desk().figureOf("Time given"), "3 h");
        QCOMPARE(desk()->columnOf("Positions of each variant", 0), (QStringList{"shogi", "chess"}));
        QWidget* chart = desk()->find("Positions of each day");
        QVERIFY(testing::spokenBy(chart, QAccessible::Value).startsWith("Today: 4 positions · 1 game ·"));
        for (int day = 0; day < 5; ++day)
            QTest::keyClick(chart, Qt::Key_Left);
        QVERIFY(testing::spokenBy(chart, QAccessible::Value).contains("20 games"));
    }

    void stoppingHandsTheJobBack() {
        desk().startEndlessJob();
        desk()->click("Stop now");
        SOON(desk()->find("Start donating"));
        QCOMPARE(server().requests("abort", "endless").size(), 1);
        QVERIFY(desk()->columnOf("Recent work", 0).at(0).startsWith("Handed back"));
    }

    void aJobThatCannotBeDoneShowsWhy() {
        server().queue(testing::moveJob("bad", "e2e5"));
        desk()->click("Start donating");
        SOON_EQUAL(desk()->rowsOf("Recent work").size(), 1);
        QVERIFY2(desk()->columnOf("Recent work", 0).at(0).contains("e2e5"),
                 qPrintable(desk()->columnOf("Recent work", 0).at(0)));
    }

    void coresAndMemoryChangeWhileItWorks() {
        if (desk()->backing().offers.capacity().cpus < 2)
            QSKIP("It takes two CPUs");
        QTest::keyClick(desk()->find("Cores"), Qt::Key_Home);
        QTest::keyClick(desk()->find("Memory"), Qt::Key_Home);
        desk().startEndlessJob();
        QTest::keyClick(desk()->find("Cores"), Qt::Key_Right);
        SOON_EQUAL(donor().worker().status.cores, 2);
        QTest::keyClick(desk()->find("Memory"), Qt::Key_Right);
        QVERIFY(desk()->says("64 MB of memory"));
        QVERIFY(!server().isSettled("endless"));

        desk().reopen();
        QVERIFY(desk()->says("2 of ") && desk()->says("64 MB of memory"));
    }

    void itSaysWhyItRestsOutsideItsHours() {
        desk()->click("Start donating");
        desk()->click("Only in set hours");
        desk()->type("Hours", "at night");
        QTest::keyClick(desk()->find("Hours"), Qt::Key_Return);
        QVERIFY(desk()->says("The hours must be two times"));

        const QTime now = QTime::currentTime();
        const fishnet::Hours later{now.addSecs(2 * 3600), now.addSecs(3 * 3600)};
        desk()->type("Hours", QString::fromStdString(later.text()));
        QTest::keyClick(desk()->find("Hours"), Qt::Key_Return);
        SOON(desk()->says("Resting") && desk()->says("outside your set hours"));
        QVERIFY(!desk()->says("The hours must be two times"));

        server().queue(testing::moveJob("move"));
        desk()->click("Only in set hours");
        SOON_EQUAL(desk().figureOf("Bot moves"), "1");
    }

    void itRestsOnceItHasHadItsGames() {
        desk()->click("Start donating");
        desk()->click("Only so many games an hour");
        desk()->type("Games an hour", "few");
        QTest::keyClick(desk()->find("Games an hour"), Qt::Key_Return);
        QVERIFY(desk()->says("must be a positive number"));
        desk()->type("Games an hour", "1");
        QTest::keyClick(desk()->find("Games an hour"), Qt::Key_Return);

        server().queue(testing::moveJob("move"));
        SOON_EQUAL(desk().figureOf("Bot moves"), "1");
        QVERIFY(!donor().rest());
        server().queue(testing::analysisJob("game", "e2e4 e7e5"));
        SOON(desk()->says("Resting") && desk()->says("its games for this hour"));
        SOON_EQUAL(donor().history().total().analyses, 1);
        desk()->click("Only so many games an hour");
        SOON(!donor().rest());
    }

    void aTournamentAndTheWorkerShareTheCores() {
        const int cpus = desk()->backing().offers.capacity().cpus;
        studio::Organiser& organiser = desk()->backing().organiser;
        QTest::keyClick(desk()->find("Cores"), Qt::Key_End);
        desk()->click("Start donating");
        const auto given = [this] { return donor().rest() ? 0 : donor().worker().status.cores; };
        SOON_EQUAL(given(), cpus);
        organiser.startDemo();
        SOON(organiser.coresInUse() > 0 && given() + organiser.coresInUse() <= cpus);
        organiser.stop();
        SOON_EQUAL(given(), cpus);
    }

    void itSaysWhyItRestsWhileOthersHaveTheCores() {
        desk().startEndlessJob();
        const host::CoreClaim claim(desk()->backing().offers.capacity().cpus);
        SOON(desk()->says("Your tournament or analysis has the cores") && server().isSettled("endless"));
    }

    void startingAtLoginIsASwitch() {
        desk()->click("Start when I log in");
        desk().reopen();
        QVERIFY(QFile::exists(autostart::file()) && desk()->find<QAbstractButton>("Start when I log in")->isChecked());
        desk()->click("Start when I log in");
        QVERIFY(!QFile::exists(autostart::file()));
    }

    void headlessWorkersAppearAsAFleet() {
        studio::Viewer& viewer = desk()->backing().viewer;
        viewer.listen("127.0.0.1:0");
        SOON(!viewer.frame().inputs.empty());
        QVERIFY(!desk()->find("Fleet"));
        server().queue(testing::moveJob("move"));
        const QString work = R"(exec shoal-cli work --no-conf --engine-dir "$1" --cpu-priority normal --cores 1 \
                                --endpoint "$2" --feed "http://$3" --source "$4" --key "$5")";
        const QStringList places{desk().path(""), desk().endpoint(), viewer.frame().inputs.front().name.c_str()};
        const testing::Shell good(work, places + QStringList{"attic", FishnetServer::key});
        SOON_EQUAL(desk()->columnOf("Workers", 5), QStringList{"1"});
        const testing::Shell bad(work, places + QStringList{"cellar", "Revoked"});
        SOON(desk()->columnOf("Workers", 1).value(0).contains("refused the key"));
        QCOMPARE(desk()->columnOf("Workers", 0), (QStringList{"cellar", "attic"}));
        QCOMPARE(desk()->columnOf("Workers", 1).at(1), "Waiting for work");

        const state::Source& attic = *viewer.frame().head.findSource("attic");
        const Cell later = FleetCard::healthOf(attic, *attic.worker.value(), attic.lastHeard + 5min);
        QCOMPARE(later.text, "No signal for 5 min");
    }
};

SHOAL_SUITE(DonateTest, QApplication);

} // namespace shoal::ui

#include "donate_test.moc"
