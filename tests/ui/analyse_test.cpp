#include "core/base/files.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/ui/crowd.h"
#include "tests/ui/desk.h"
#include "ui/analyse/analyse_page.h"
#include "ui/analyse/line_words.h"
#include "ui/board/board_view.h"
#include "ui/game/game_page.h"
#include "ui/watch/overview.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

namespace shoal::ui {

class AnalyseTest : public testing::DeskSuite {
    Q_OBJECT

    static constexpr auto mated = "[White \"<b>Ann</b>\"]\n[Black \"Bob\"]\n"
                                  "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {<i>Oops</i> [%clk 0:01:00]} 4. Qxf7# 1-0\n";

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&m_desk->window(), key, modifiers);
    }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    QString textOf(const QString& label) const {
        const auto* found = m_desk->find<QLabel>(label);
        return found ? found->text() : QString();
    }

    bool isDone() const { return textOf("Black's accuracy").endsWith('%'); }
    AnalysePage* page() { return m_desk->window().findChild<AnalysePage*>(); }

    QString fenOnBoard() {
        const auto boards = page()->findChildren<BoardView*>();
        return testing::spokenBy(*std::ranges::find_if(boards, &QWidget::isVisible), QAccessible::Value);
    }

private slots:
    void init() {
        DeskSuite::init();
        m_desk->backing().preferences.set(Preference<qint64>{"analyse/nodes"}, 5000);
        m_desk->window().resize(1440, 860);
        m_desk->window().showAnalysePage();
    }

    void aPastedGameLeadsToItsBlunderAndTheBetterLine() {
        QVERIFY(m_desk->says("Analyse your own games"));
        paste(mated);
        SOON(isDone());
        QVERIFY(m_desk->says("<b>Ann</b> – Bob"));
        QCOMPARE(m_desk->rowsOf("Moves").at(2).mid(3), QStringList({"Nf6??", "M1"}));

        QCOMPARE(m_desk->columnOf("Costliest moves", 0).value(0), "3…Nf6??");
        m_desk->find("Black")->findChildren<QAbstractButton*>().last()->click();
        SHOAL_CONTAINS(textOf("Selected move"), "??");
        press(Qt::Key_End);
        press(Qt::Key_Up);
        QCOMPARE(textOf("Selected move"), "3…Nf6??");
        SHOAL_CONTAINS(textOf("Verdict"), "Blunder");
        QVERIFY(m_desk->says("<i>Oops</i>") && !m_desk->says("%clk"));
        const QString played = fenOnBoard();

        auto* line = m_desk->find<LineWords>("Better line");
        QTest::mouseClick(line, Qt::LeftButton, {}, line->placesAt(line->width()).first().center());
        const QString better = fenOnBoard();
        QVERIFY(better.endsWith(" 4") && better != played);
        press(Qt::Key_Left);
        QCOMPARE(fenOnBoard(), played);
        press(Qt::Key_B);
        QCOMPARE(fenOnBoard(), better);
        m_desk->click("Copy FEN");
        QCOMPARE(QGuiApplication::clipboard()->text(), better);
        press(Qt::Key_Escape);
        QCOMPARE(fenOnBoard(), played);

        press(Qt::Key_End);
        QCOMPARE(textOf("Verdict"), "The best move");
        m_desk->click("Copy PGN");
        SOON(QGuiApplication::clipboard()->text().contains("Nf6??"));
    }

    void aDroppedFileOfManyGamesIsAList() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fileWith("my games.pgn", std::string("[White \"Cy\"]\n1. e5 *\n") + mated))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(page(), &enter);
        QApplication::sendEvent(page(), &release);
        SOON(m_desk->columnOf("Games to analyse", 5).value(1).endsWith('%'));
        QCOMPARE(m_desk->columnOf("Games to analyse", 8).first(), "Line 1: 1. e5 is illegal or ambiguous");

        m_desk->click("Save PGN…");
        m_desk->chooseFile(m_folder->filePath("out.pgn"));
        SOON(m_desk->says("Saved as"));
        const std::string saved = readFile(m_folder->filePath("out.pgn"), 1 << 20).value();
        SHOAL_CONTAINS(saved, "1. e5 *");
        SHOAL_CONTAINS(saved, "[BlackAccuracy ");

        auto* table = m_desk->find<QTableView>("Games to analyse");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 1)).center());
        QVERIFY(isDone());
        press(Qt::Key_Escape);
        QVERIFY(m_desk->find("Games to analyse"));
        m_desk->click("Clear the page");
        QVERIFY(m_desk->says("Analyse your own games"));
    }

    void thousandsOfGamesAreAllReadAndCopied() {
        const QString games = QString::fromStdString(testing::pgnOf({.games = 2000}));
        paste(games);
        paste(games);
        SOON(m_desk->says("4,000 games"));
        m_desk->click("Copy PGN");
        SOON_EQUAL(QGuiApplication::clipboard()->text().count("[Round "), 4000);
    }

    void aGameComesOverFromWatch() {
        m_desk->drop(fileWith("watched.pgn", mated));
        SOON(m_desk->backing().viewer.frame().head.ledger().results().size() == 1);
        emit m_desk->window().findChild<Overview*>()->gameChosen(state::GameId{0}, std::nullopt);
        SOON(m_desk->find("Copy FEN") && m_desk->find("Copy FEN")->isEnabled());
        const auto buttons = m_desk->window().findChild<GamePage*>()->findChildren<QAbstractButton*>();
        (*std::ranges::find(buttons, "Analyse", &QWidget::accessibleName))->click();
        SOON(isDone());
        QVERIFY(m_desk->says("<b>Ann</b> – Bob"));
        QCOMPARE(m_desk->rowsOf("Moves").size(), 4);
    }

    void itStopsAndResumes() {
        m_desk->backing().preferences.set(Preference<qint64>{"analyse/nodes"}, 100'000'000'000);
        paste("1. e4 e5 *");
        SOON(m_desk->find("Verdict"));
        m_desk->click("Stop");
        SOON(m_desk->says("stopped · 0 of 3 positions"));
        m_desk->backing().preferences.set(Preference<qint64>{"analyse/nodes"}, 1000);
        m_desk->click("Resume");
        SOON(isDone());
        QVERIFY(!m_desk->find("Stop") && !m_desk->find("Progress of the analysis"));
    }

    void troubleIsNamedWithAWayOut() {
        paste("Dear diary");
        SOON(m_desk->says("The text holds no game in PGN."));
        m_desk->pick("Analysis options", "Choose a Fairy-Stockfish…");
        m_desk->chooseFile(fileWith("notes.txt", "no engine"));
        QGuiApplication::clipboard()->setText(mated);
        m_desk->click("Paste PGN");
        SOON(m_desk->says("cannot be started"));
        m_desk->pick("Analysis options", "Stop using notes.txt");
        SOON(isDone());
        QVERIFY(!m_desk->says("cannot be started"));
    }
};

SHOAL_SUITE(AnalyseTest, QApplication);

} // namespace shoal::ui

#include "analyse_test.moc"
