#include "tests/insight/match.h"
#include "tests/support/compare.h"
#include "tests/support/feeds.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/donor_desk.h"
#include "tests/ui/tab_audit.h"
#include "ui/analyse/analyse_page.h"
#include "ui/board/scene_words.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolTip>

/// A macro, so that a failure names the line of its page.
#define VERIFY_ACCESS(desk) QCOMPARE(testing::accessFaultsOf((desk)->window()).join('\n'), "")

namespace shoal::ui {

using testing::spokenBy;

class AccessTest : public testing::DeskSuite {
    Q_OBJECT

    void watch(const std::vector<events::Event>& events) {
        m_desk->drop(fileWith("games.ndjson", testing::toNdjson(events)));
        SOON_EQUAL(frame().head.events(), std::ssize(events));
        m_desk->click("Live");
        SOON_EQUAL(frame().state.events(), std::ssize(events));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(m_desk->window().focusWidget(), key, modifiers);
    }

    QWidget* tabTo(const QString& name) {
        for (int step = 0; step < 100 && m_desk->window().focusWidget()->accessibleName() != name; ++step)
            press(Qt::Key_Tab);
        if (m_desk->window().focusWidget()->accessibleName() != name)
            throw std::runtime_error("Tab does not lead to " + name.toStdString());
        return m_desk->window().focusWidget();
    }

    /// 1.e4 e5 2.Nf3, with White's evals rising.
    void watchThreeMoves() {
        testing::Match match;
        match.start();
        match.play("e4 e5 Nf3", events::Pawns{0.25});
        match.play("e5 Nf3 Nc6", events::Pawns{0.1});
        match.play("Nf3 Nc6 Bb5", events::Pawns{0.75});
        watch(match.told);
    }

    static void chooseScheme(testing::Desk& desk) {
        QFETCH(const bool, isLight);
        desk.backing().appearance.setDesktopScheme(isLight ? Scheme::Light : Scheme::Dark);
    }

    static void addSchemes() {
        QTest::addColumn<bool>("isLight");
        QTest::newRow("dark") << false;
        QTest::newRow("light") << true;
    }

private slots:
    void watching_data() { addSchemes(); }
    void watching() {
        chooseScheme(*m_desk);
        VERIFY_ACCESS(m_desk);
        watch(testing::makeFeed({.sources = 2, .running = 2}).events);
        m_desk->click("Sources");
        SOON(m_desk->rowsOf("Crosstable").size() == 4 && !m_desk->find("Next games") && m_desk->find("All games"));
        VERIFY_ACCESS(m_desk);
        m_desk->click("Sources");
        m_desk->click("Games");
        SOON_EQUAL(m_desk->rowsOf("All games").size(), 12);
        VERIFY_ACCESS(m_desk);
        m_desk->click("Games");
        press(Qt::Key_Return);
        SOON(m_desk->find("White's engine"));
        VERIFY_ACCESS(m_desk);
        m_desk->click("Messages");
        VERIFY_ACCESS(m_desk);
        m_desk->click("Settings");
        VERIFY_ACCESS(m_desk);
    }

    void watchingARun_data() { addSchemes(); }
    void watchingARun() {
        chooseScheme(*m_desk);
        testing::RunFeed run;
        run.begin({"A", "B"}, "Swiss");
        run.tell(events::RoundDrawn{1, 1, {{"A", "B"}}});
        events::GameFinished game = run.gameOf(1, "A", "B", "1-0");
        game.result.reason = events::Reason::Disconnect;
        run.play(game);
        watch(run.told);
        SOON(m_desk->find("Rounds") && m_desk->find("Forfeits") && !m_desk->rowsOf("Highlights").empty());
        VERIFY_ACCESS(m_desk);
        QCOMPARE(spokenBy(m_desk->find("Rounds")), "Round 1\nA 1 – 0 B");
    }

    void donating_data() { addSchemes(); }
    void donating() {
        testing::DonorDesk desk;
        chooseScheme(*desk.operator->());
        desk.nameServer();
        VERIFY_ACCESS(desk);
        desk.enrol();
        chooseScheme(*desk.operator->());
        desk.server().queue(testing::analysisJob("job", "e2e4 e7e5", 1000));
        desk->click("Start donating");
        SOON(desk->says("Delivered in") && desk->rowsOf("Positions of each variant").size() == 1);
        VERIFY_ACCESS(desk);
        SHOAL_CONTAINS(spokenBy(desk->find("Evaluation of each position")), "Highest: ");
        SHOAL_CONTAINS(spokenBy(desk->find("Positions of each day")), "The busiest day was Today: 3 positions");
    }

    void playing_data() { addSchemes(); }
    void playing() {
        chooseScheme(*m_desk);
        m_desk->click("Play");
        SOON(m_desk->find("Start")->isEnabled() && m_desk->find("Hash"));
        VERIFY_ACCESS(m_desk);
        connect(&m_desk->backing().organiser, &studio::Organiser::began, this, [this] {
            m_desk->click("Play");
            m_desk->click("Stop");
        });
        press(Qt::Key_Return, Qt::ControlModifier);
        SOON(m_desk->says("stopped") && !m_desk->rowsOf("Standings").empty());
        VERIFY_ACCESS(m_desk);
    }

    void analysing_data() { addSchemes(); }
    void analysing() {
        chooseScheme(*m_desk);
        m_desk->backing().preferences.set(Preference<qint64>{"analyse/nodes"}, 1000);
        m_desk->window().showAnalysePage();
        VERIFY_ACCESS(m_desk);
        const QString game = "1. f3 e5 2. g4 Qh4# 0-1\n";
        m_desk->window().findChild<AnalysePage*>()->takePgn(game + game);
        SOON(m_desk->rowsOf("Games to analyse").size() == 2 &&
             m_desk->columnOf("Games to analyse", 2).back().endsWith('%') && !m_desk->backing().analyst.isBusy());
        SOON(!m_desk->find("Progress of the analysis"));
        VERIFY_ACCESS(m_desk);
        tabTo("Games to analyse");
        press(Qt::Key_Return);
        SOON(m_desk->find("Next move"));
        VERIFY_ACCESS(m_desk);
    }

    void theAuditFindsEachKindOfFault() {
        QWidget window;
        const auto add = [&](QWidget* control, const QString& name, int y) {
            control->setParent(&window);
            control->setAccessibleName(name);
            control->setGeometry(0, y, 200, 60);
            return control;
        };
        add(new QLineEdit, "Lower", 100);
        add(new QLineEdit, "", 0);
        add(new QLineEdit, "Shy", 200)->setFocusPolicy(Qt::ClickFocus);
        add(new QWidget, "Blank", 300)->setFocusPolicy(Qt::TabFocus);
        add(new QPlainTextEdit, "Editor", 400);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.setFocus();
        const QString faults = testing::accessFaultsOf(window).join('\n');
        for (const char* fault : {"comes after QLineEdit \"Lower\"", "QLineEdit \"\" has no name",
                                  "\"Shy\" is not reached", "\"Blank\" shows no focus mark", "\"Editor\" is a trap"})
            SHOAL_CONTAINS(faults, fault);
    }

    void aBoardIsToldInWords() {
        Scene scene = sceneOf("4k3/8/8/1B6/8/8/PP6/4K3 b - - 1 1", {}, "f1b5");
        scene.arrows = {{chess::placesOf("e8e7"), chess::Color::Black}};
        QVERIFY(SceneWords::of(sceneOf("4Q3/8/8/8/8/8/8/k3K3 b - - 0 1", {}, "e7e8q"))
                    .startsWith("Last move: from e7 to e8, promoting to queen."));
        QCOMPARE(SceneWords::of(scene), "Last move: bishop from f1 to b5.\nBlack to move, in check.\n"
                                        "Black's arrow: king from e8 to e7.\n"
                                        "White: king on e1; bishop on b5; pawn on a2, b2.\nBlack: king on e8.");
        QCOMPARE(SceneWords::of(sceneOf("4k/5/2g2/+P4/K4[PPs] w - - 0 9", "minishogi", "G@c3")),
                 "Last move: piece G dropped on c3.\nWhite to move.\nWhite: king on a1; pawn, promoted, on a2.\n"
                 "White has in hand: pawn × 2.\nBlack: king on e5; piece G on c3.\nBlack has in hand: piece S.");
    }

    void theGridAndTheTimelineAreToldInWords() {
        watchThreeMoves();
        const QString board = spokenBy(m_desk->find<QAbstractScrollArea>("Boards"));
        QVERIFY2(board.startsWith("Alpha") && board.contains("+0.75\nLast move: knight from g1 to f3."),
                 qPrintable(board));
        QAccessibleInterface* timeline = QAccessible::queryAccessibleInterface(m_desk->find("Timeline"));
        SOON_EQUAL(timeline->text(QAccessible::Value), "0:03 of 0:03");
        QCOMPARE(timeline->role(), QAccessible::Slider);
        timeline->valueInterface()->setCurrentValue(0);
        SOON(frame().playhead.mode != feed::Playhead::Mode::Live);
    }

    void aGameIsReadFromTheKeyboard() {
        watchThreeMoves();
        press(Qt::Key_Return);
        SOON_EQUAL(m_desk->window().focusWidget()->accessibleName(), "Board");
        QVERIFY(spokenBy(m_desk->find("Board"))
                    .startsWith("Last move: knight from g1 to f3.\nEvaluation: +0.75.\nBlack to move."));
        QCOMPARE(spokenBy(m_desk->find("Name"), QAccessible::Name), "Name: Beta");

        auto* moves = qobject_cast<QAbstractItemView*>(tabTo("Moves"));
        press(Qt::Key_Up);
        QCOMPARE(spokenBy(moves), "1.e4 · +0.25");
        press(Qt::Key_Right);
        QCOMPARE(moves->currentIndex().data(Qt::AccessibleDescriptionRole), "1…e5 · +0.10");

        QWidget* chart = tabTo("Chart: Evaluation");
        QCOMPARE(spokenBy(chart, QAccessible::Value), "1.e4 · +0.25\n1…e5 · +0.10");
        press(Qt::Key_Right);
        QCOMPARE(spokenBy(chart), "2.Nf3 · +0.75\nAlpha: From 1.e4 · +0.25 to 2.Nf3 · +0.75. Highest: 2.Nf3 · +0.75. "
                                  "Lowest: 1.e4 · +0.25.\nBeta: 1…e5 · +0.10");
    }

    void aKeyShowsTheToolTipOfARowOrABoard() {
        watch(testing::makeFeed().events);
        SOON(m_desk->rowsOf("Crosstable").size() == 4);
        press(Qt::Key_F1, Qt::ShiftModifier);
        SHOAL_CONTAINS(QToolTip::text(), "move");
        tabTo("Standings");
        press(Qt::Key_Down);
        press(Qt::Key_F1, Qt::ShiftModifier);
        SHOAL_CONTAINS(QToolTip::text().replace(QChar::Nbsp, ' '), m_desk->columnOf("Standings", 1).at(1));
        SHOAL_CONTAINS(QToolTip::text(), "Sonneborn-Berger");
    }

    void tabBringsBackTheControlsOfFullScreen() {
        watchThreeMoves();
        press(Qt::Key_F11);
        SOON_EQUAL(m_desk->find("Pages")->width(), 0);
        press(Qt::Key_Tab);
        QVERIFY(m_desk->find("Pages")->width() > 0);
    }
};

SHOAL_SUITE(AccessTest, QApplication);

} // namespace shoal::ui

#include "access_test.moc"
