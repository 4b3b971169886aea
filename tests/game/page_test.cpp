#include "core/insight/moment.h"
#include "tests/game/spectator.h"
#include "tests/hub/rig.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "ui/game/game_page.h"
#include "ui/parts/header.h"
#include "ui/watch/board_grid.h"

#include <QClipboard>
#include <QTableView>

namespace shoal::ui {

class PageTest : public QObject {
    Q_OBJECT

    testing::Spectator& me() { return *m_spectator; }
    testing::Match& match() { return me().match; }
    int plyShown() { return chess::plyOf(me().fen().toStdString()); }

    /// Two games from one opening, the second still running.
    void playAPair() {
        match().start("e4 e5", {.white = {"Alpha"}, .black = {"Beta"}, .openingHash = "x"});
        match().playAll("Nf3 Nc6 Bb5", events::Pawns{0.25});
        match().end(events::Outcome::WhiteWins, events::Reason::TimeLoss);
        match().start("e4 e5", {.white = {"Beta"}, .black = {"Alpha"}, .openingHash = "x"});
        match().playAll("Nf3 Nf6 Nxe5", events::Pawns{0.5});
    }

    std::optional<testing::Spectator> m_spectator;

private slots:
    void init() { m_spectator.emplace(); }
    void cleanup() { m_spectator.reset(); }

    void opensFromTheGridAndGoesBack() {
        match().start("e4 c5");
        match().play("Nf3", events::Pawns{0.3});
        me().catchUp();
        auto* grid = me().desk.window().findChild<BoardGrid*>();
        SOON(grid->isVisible() && grid->count() == 1);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf(0).center());
        QVERIFY(me().desk.says("Alpha – Beta") && me().desk.says("B27 Sicilian") && me().desk.find("Live"));
        QCOMPARE(me().desk.rowsOf("Moves"),
                 (QList<QStringList>{{"1", "e4", "book", "c5", "book"}, {"2", "Nf3", "+0.30", "", ""}}));
        me().press(Qt::Key_Escape);
        QVERIFY(grid->isVisible() && !me().page().isVisible());
    }

    void staysOnASelectedMoveWhileTheGameGoesOn() {
        match().start();
        match().play("e4", events::Pawns{0.1});
        match().play("e5", events::Pawns{0.2});
        match().play("Nf3", events::Pawns{0.3});
        me().watch();
        auto* moves = me().desk.find<QTableView>("Moves");
        const QPoint corner = moves->pos();
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {},
                          moves->visualRect(moves->model()->index(0, 1)).center());
        match().play("Nc6", events::Pawns{0.4});
        me().catchUp();
        QCOMPARE(plyShown(), 1);
        QCOMPARE(me().ofWhite("Eval") + me().ofBlack("Eval"), "+0.10+0.20");
        QCOMPARE(me().desk.columnOf("Moves", 3), (QStringList{"e5", "Nc6"}));
        QCOMPARE(moves->pos(), corner);

        me().press(Qt::Key_End);
        match().play("Bb5");
        me().catchUp();
        QCOMPARE(plyShown(), 5);
    }

    void showsEachStepOfAHeldKeyAtOnce() {
        match().start();
        match().shuffle(150, events::Pawns{0.1});
        me().watch();
        for (int ply = 599; ply > -10; --ply) {
            me().press(Qt::Key_Left);
            QCOMPARE(plyShown(), std::max(ply, 0));
            QCOMPARE(me().scene().moveProgress, 1);
        }
        QCOMPARE(me().fen().toStdString(), chess::startFen);
        me().press(Qt::Key_PageDown);
        QCOMPARE(plyShown(), 10);
        QCOMPARE(me().scene().moveProgress, 1);
    }

    void slidesASingleMove() {
        match().start("e4 e5");
        me().watch();
        me().press(Qt::Key_Home);
        QTest::qWait(200); // A move right after another does not slide.
        me().press(Qt::Key_Right);
        QVERIFY(me().scene().moveProgress < 1);
        SOON_EQUAL(me().scene().moveProgress, 1);
    }

    void growsNoFurtherUnderAFloodOfThinking() {
        match().start();
        match().shuffle(2, events::Pawns{0.1});
        me().watch();
        const qsizetype parts = me().page().findChildren<QObject*>().size();
        for (int nodes = 1; nodes <= 20'000; ++nodes)
            match().think(nodes % 2 == 0 ? "e4 e5" : "d4", {.depth = nodes / 1000, .nodes = nodes});
        me().catchUp();
        SOON_EQUAL(me().ofWhite("Depth"), "20");
        QCOMPARE(me().page().findChildren<QObject*>().size(), parts);
        me().press(Qt::Key_Left);
        QCOMPARE(plyShown(), 7);
    }

    void doesNothingWhileHidden() {
        match().start();
        me().watch();
        QWidget& board = me().part("Board");
        me().desk.click("All boards");
        match().play("e4");
        me().catchUp();
        QCOMPARE(testing::spokenBy(&board, QAccessible::Value).toStdString(), chess::startFen);
    }

    void staysWithAGameInWhichTheSpectatorSteppedBack() {
        match().start("e4 e5");
        me().watch();
        match().end();
        match().start("d4");
        me().catchUp();
        SOON_EQUAL(me().read("Position", "Result"), "½–½");
        me().press(Qt::Key_Left);
        QVERIFY(!testing::eventually([&] { return me().page().game() != state::GameId{0}; }, 5s));
        QCOMPARE(plyShown(), 1);
    }

    void readsBackAGameThatHasLeftItsBoard() {
        playAPair();
        me().catchUp();
        me().openGame(0, 4);
        QVERIFY(me().desk.says("Reading the game") && me().desk.says("Alpha – Beta"));
        SOON(me().desk.find("Board"));
        QCOMPARE(plyShown(), 4);
        QCOMPARE(me().read("Position", "Result"), "1–0 · on time");
    }

    void saysWhyAGameCannotBeShown() {
        playAPair();
        me().catchUp();
        me().openGame(7);
        SOON(!me().desk.says("Reading the game"));
        QVERIFY(me().desk.says("game") && !me().desk.find("Board"));
        me().press(Qt::Key_Left);
        me().press(Qt::Key_Escape);
        QVERIFY(!me().page().isVisible());
    }

    void marksWhereAPairPartsAndGoesToTheOtherGame() {
        playAPair();
        me().watch();
        SOON_EQUAL(me().desk.rowsOf("Moves").at(1), (QStringList{"2", "Nf3", "+0.50", "Nf6", "(Nc6)"}));
        me().desk.click("Reversed game");
        SOON(me().desk.says("Alpha – Beta") && me().desk.find("Board"));
        SOON_EQUAL(me().desk.rowsOf("Moves").at(1), (QStringList{"2", "Nf3", "+0.25", "Nc6", "(Nf6)"}));
        QCOMPARE(plyShown(), 4);
        me().press(Qt::Key_R);
        SOON(me().desk.says("Beta – Alpha"));
    }

    void keepsItsPlaceThroughACatchUp() {
        match().start("e4 e5");
        me().watch();
        me().press(Qt::Key_Left);
        match().envelope.snapshot = true;
        match().tell(events::StartOfTournament());
        me().catchUp();
        SOON(!me().desk.find("Moves"));
        match().start("e4 e5");
        match().shuffle(10);
        me().catchUp();
        SOON_EQUAL(me().desk.rowsOf("Moves").size(), 21);
        QCOMPARE(plyShown(), 1);
    }

    void aFinishedGameKeepsItsTournamentThroughACatchUp() {
        match().tell(events::StartOfTournament{.config = {.name = "Spring"}, .evalView = events::EvalView::Mover});
        match().start();
        match().playAll("e4 e5", events::Pawns{0.5});
        match().end();
        me().watch();
        const QList<QStringList> before = me().desk.rowsOf("Moves");
        QCOMPARE(before.at(0).at(4), Format::eval(events::Pawns{-0.5}));
        match().envelope.snapshot = true;
        match().tell(events::StartOfTournament());
        me().catchUp();
        me().press(Qt::Key_Left);
        QCOMPARE(me().desk.rowsOf("Moves"), before);
        me().desk.click("Copy PGN");
        SHOAL_CONTAINS(QGuiApplication::clipboard()->text(), "[Event \"Spring\"]");
    }

    void hasEveryMoveAfterSleepingThroughTwenty() {
        testing::RunningHub hub;
        testing::Wire wire(hub.port);
        match().start("e4 e5");
        const std::size_t toldAwake = match().told.size();
        hub.post(testing::toNdjson(match().told));
        me().viewer().open({QString("127.0.0.1:%1").arg(wire.port())});
        SOON(me().viewer().frame().state.boards().size() == 1);
        me().openGame(0);
        SOON_EQUAL(me().desk.rowsOf("Moves").size(), 1);

        wire.goDead();
        match().shuffle(10);
        hub.post(testing::toNdjson(std::span(match().told).subspan(toldAwake)));
        SOON_EQUAL(me().desk.rowsOf("Moves").size(), 21);
        QCOMPARE(me().fen().toStdString(), match().fen());
        QVERIFY(!me().desk.columnOf("Moves", 1).contains("…") && !me().desk.columnOf("Moves", 3).contains("…"));
    }

    void hasRoomInItsTitleForBothOfTwoLongNames() {
        match().start({}, {.white = {"Alpha" + std::string(55, 'w')}, .black = {"Beta" + std::string(56, 'b')}});
        me().watch();
        const auto* title = me().page().findChild<Header*>()->findChild<QLabel*>();
        SOON(title->sizeHint().width() <= title->width());
        QVERIFY(title->text().contains("Alphaw") && title->text().contains("Betab"));
    }

    void closesWhenSomethingElseIsOpened() {
        match().start();
        me().watch();
        me().viewer().open({});
        SOON(me().desk.says("Open a recording"));
    }

    void copiesAndSaves() {
        match().start("e4 e5");
        me().watch();
        me().press(Qt::Key_Left);
        me().press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        me().desk.click("Copy PGN");
        SHOAL_CONTAINS(QGuiApplication::clipboard()->text(), "[White \"Alpha\"]");
        SHOAL_CONTAINS(QGuiApplication::clipboard()->text(), "e5");

        me().desk.click("Save the board as a picture");
        me().desk.chooseFile(me().folder.filePath("board"));
        SOON(me().desk.says("Saved as"));
        const QImage picture(me().folder.filePath("board.png"));
        QCOMPARE(picture.size(), QSize(1200, 1200));
        QCOMPARE(picture.pixelColor(75, 675), theme().board.light);
    }

    void aFinishedGamePlaysThroughFromTheEndOfItsBook() {
        match().start("e4 e5");
        const QString afterBook = QString::fromStdString(match().fen());
        match().playAll("Nf3 Nc6");
        match().end();
        me().watch();
        me().press(Qt::Key_P);
        QCOMPARE(me().fen(), afterBook);
        SOON(me().desk.find("Play through the moves"));
        QCOMPARE(me().fen().toStdString(), match().fen());
        me().press(Qt::Key_P);
        me().press(Qt::Key_Left);
        QVERIFY(me().desk.find("Play through the moves"));
    }
};

SHOAL_SUITE(PageTest, QApplication);

} // namespace shoal::ui

#include "page_test.moc"
