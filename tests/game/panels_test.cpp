#include "tests/game/spectator.h"
#include "tests/support/suite.h"
#include "ui/board/board_view.h"
#include "ui/game/game_board.h"
#include "ui/game/game_page.h"
#include "ui/game/line_view.h"
#include "ui/game/logo.h"

#include <QDir>

namespace shoal::ui {

class PanelsTest : public QObject {
    Q_OBJECT

    testing::Spectator& me() { return *m_spectator; }
    testing::Match& match() { return me().match; }
    LineView& lineOf(const QString& side) { return dynamic_cast<LineView&>(me().part(side + "'s line")); }

    QStringList marked(const QString& side, LineView::Mark mark) {
        QStringList texts;
        for (const LineView::Word& word : lineOf(side).words()) {
            if (word.mark == mark)
                texts << word.text;
        }
        return texts;
    }

    chess::MovePlaces moveOnSmallBoard(const QString& side) {
        return me().part(side + "'s engine").findChild<BoardView*>()->scene().lastMove;
    }

    /// The colour of the large board at a point between the centres of two squares, counted from the top left.
    QColor colourAt(double column, double row) {
        const QImage board = me().page().findChild<GameBoard*>()->picture();
        return board.pixelColor((QPointF(column, row) * board.width() / 8).toPoint());
    }

    std::optional<testing::Spectator> m_spectator;

private slots:
    void init() { m_spectator.emplace(); }
    void cleanup() { m_spectator.reset(); }

    void showsWhatAnEngineReports() {
        match().start("e4");
        me().watch();
        QCOMPARE(me().ofBlack("Activity"), "Black · loading…");
        const QRect depth = me().part("Black's engine").childrenRect();
        match().think("c5 Nf3", {.eval = events::Pawns{-0.004},
                                 .depth = 31,
                                 .selectiveDepth = 48,
                                 .nodes = 5'100'000'000,
                                 .nps = 475'000,
                                 .eps = 9000,
                                 .tbhits = 12});
        match().think("e5 Nf3", {.eval = events::Pawns{0.2}, .multiPv = 2});
        me().catchUp();
        SOON_EQUAL(marked("Black", LineView::Mark::Heading), QStringList{"+0.20"});
        QStringList figures;
        for (const char* name : {"Eval", "Depth", "Nodes", "Speed", "TB hits", "EPS"})
            figures << me().ofBlack(name);
        QCOMPARE(figures, (QStringList{"0.00", "31/48", "5.1 G", "475 kn/s", "12", "9.0 k"}));
        QCOMPARE(testing::spokenBy(&lineOf("Black")), "1…c5 2.Nf3");
        QCOMPARE(me().part("Black's engine").childrenRect(), depth);

        match().play("c5 Nf3");
        match().tell(events::PonderStatus{{.player = "Beta"}});
        me().catchUp();
        SOON_EQUAL(me().ofBlack("Activity"), "Black · pondering on Nf3");
    }

    void marksWhereLinesAgreeAndPart() {
        match().start();
        match().play("d4 Nf6 c4 e6 Nc3 d5");
        match().think("Nf6 c4 d5 Nc3 e6");
        me().watch();
        QCOMPARE(marked("White", LineView::Mark::Agreed), (QStringList{"Nf6", "2.c4"}));
        QCOMPARE(marked("White", LineView::Mark::Diverging) + marked("Black", LineView::Mark::Diverging),
                 (QStringList{"e6", "d5"}));
        QCOMPARE(me().ofBlack("Agreement"), "Lines agree for 2 plies, and meet at 3…e6");
        QCOMPARE(me().scene().arrows, (std::vector<Arrow>{{chess::placesOf("g8f6"), chess::Color::Black}}));
        QCOMPARE(moveOnSmallBoard("White"), chess::placesOf("e7e6"));

        QTest::mouseClick(&lineOf("White"), Qt::LeftButton, {}, lineOf("White").words().at(1).rect.center());
        QCOMPARE(moveOnSmallBoard("White"), chess::placesOf("g8f6"));
        lineOf("White").setFocus();
        me().press(Qt::Key_Right);
        QCOMPARE(moveOnSmallBoard("White"), chess::placesOf("c2c4"));
        me().press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2");
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&lineOf("White"), &menuKey);
        auto* menu = lineOf("White").findChild<QMenu*>();
        menu->actions().last()->trigger();
        menu->close();
        QCOMPARE(QGuiApplication::clipboard()->text(), "1.d4 Nf6 2.c4 e6 3.Nc3 d5");

        match().think("d5");
        me().catchUp();
        SOON_EQUAL(me().scene().arrows.size(), 2U);
    }

    void showsBlacksMateFromOneSideOnAFlippedBoard() {
        match().tell(events::StartOfTournament{.evalView = events::EvalView::Mover});
        match().start("e4");
        match().think("a5", {.eval = events::MateIn{4}, .wdl = events::Wdl{990, 10, 0}});
        me().watch();
        QCOMPARE(me().ofBlack("Eval"), "-M4");
        QCOMPARE(me().ofBlack("Chances"), "White 0% · Draw 1% · Black 99%");
        QCOMPARE(me().page().findChild<GameBoard*>()->whiteShare(), 0);

        const QColor arrow = colourAt(0.5, 2.5);
        QVERIFY(colourAt(7.5, 5.5) != arrow);
        me().press(Qt::Key_F);
        QCOMPARE(colourAt(7.5, 5.5), arrow);
        QVERIFY(colourAt(0.5, 2.5) != arrow);
        QVERIFY(me().part("Black's engine").y() > me().part("White's engine").y());
    }

    void runsOnlyTheMoversClockWhateverTheProducersTime() {
        const events::Timestamp start = events::timestampNow() + 90s;
        match().envelope.sent = start;
        match().start({}, {.white = {"Alpha"}, .black = {"Beta"}, .whiteTime = 60s, .blackTime = 60s});
        match().tell(events::GameStarted{"Alpha"});
        match().envelope.sent = start + 5s;
        match().play("e4", {}, [](events::BestMove& move) { move.info.timeLeft = 56s; });
        match().envelope.sent = start + 15s;
        match().play("e5", {}, [](events::BestMove& move) { move.info.timeLeft = 51s; });
        me().watch();
        me().viewer().pause();

        const auto shown = [&] {
            return me().ofWhite("Clock") + ' ' + me().ofBlack("Clock") + ' ' + me().ofBlack("Activity");
        };
        me().viewer().seek(5s);
        SOON_EQUAL(shown(), "0:56 1:00 Black · thinking for 0:00.0");
        me().viewer().seek(12s);
        SOON_EQUAL(shown(), "0:56 0:53 Black · thinking for 0:07.0");
        me().viewer().goLive();
        SOON_EQUAL(me().ofBlack("Clock"), "0:51");
        SOON(me().ofWhite("Clock") < "0:55");
        QCOMPARE(me().ofBlack("Clock"), "0:51");
    }

    void showsAVariantsLineAsTheFeedSpellsIt() {
        match().tell(events::StartOfGame{.white = {"Alpha"},
                                         .black = {"Beta"},
                                         .startFen = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[N] w KQkq - 0 9",
                                         .variant = "crazyhouse"});
        match().tell(events::Status{.player = "Alpha", .pvSan = "9.N@e5 Nf6", .pvUci = "N@e5 g8f6"});
        me().watch();
        QCOMPARE(testing::spokenBy(&lineOf("White")), "9.N@e5 Nf6");
        QCOMPARE(me().scene().arrows.at(0).move, chess::placesOf("N@e5"));
        QCOMPARE(me().read("Position", "Material"), "White +2N");
        QCOMPARE(me().read("Position", "Fifty moves"), "0");
        QVERIFY(!me().desk.find("Board of the line"));
    }

    void showsTheCountersOfTheRulesThatAreOn() {
        match().tell(events::StartOfTournament{.config = {.adjudication = {.draw = {.moves = 4, .maxPawns = 0.1}}}});
        match().start();
        match().shuffle(1, events::Pawns{0});
        me().watch();
        QStringList counters;
        for (const char* name : {"Material", "Fifty moves", "Repetition", "Draw rule", "Win rule"})
            counters << me().read("Position", name);
        QCOMPARE(counters, (QStringList{"equal", "4 of 100", "2 of 3", "in 4 plies", ""}));
    }

    void hasMessagesAndOptionsOneClickAway() {
        match().start({},
                      {.white = {.name = "Alpha", .options = {{"Hash", "64"}, {"ApiToken", "x"}}}, .black = {"Beta"}});
        match().tell(events::EngineMessage{"Beta", "<b>net loaded</b>"});
        me().watch();
        me().desk.click("Messages");
        QCOMPARE(me().desk.rowsOf("Engine messages"), (QList<QStringList>{{"Beta", "<b>net loaded</b>"}}));
        QCOMPARE(me().desk.rowsOf("Options of White"), (QList<QStringList>{{"Hash", "64"}}));
    }

    void takesLogosOnlyFromTheUsersFolder() {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        const QString elsewhere = me().folder.filePath("logo.png");
        QVERIFY(QDir().mkpath(Logo::folder()) && red.save(Logo::folder() + "/alpha.png") && red.save(elsewhere));
        match().start({}, {.white = {"Alpha 17"},
                           .black = {.name = elsewhere.chopped(4).toStdString(), .logoPath = elsewhere.toStdString()}});
        me().watch();
        const auto colourOf = [&](const char* panel) {
            return me().part(panel).findChild<Logo*>()->grab().toImage().pixelColor(14, 3);
        };
        QCOMPARE(colourOf("White's engine"), QColor(Qt::red));
        QCOMPARE(colourOf("Black's engine"), theme().engines.black);
    }
};

SHOAL_SUITE(PanelsTest, QApplication);

} // namespace shoal::ui

#include "panels_test.moc"

#include <QClipboard>
#include <QMenu>
