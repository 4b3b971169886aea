#include "core/chess/fen.h"
#include "core/events/moves.h"
#include "tests/support/feeds.h"
#include "tests/support/runs.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"
#include "tests/ui/crowd.h"
#include "tests/ui/desk.h"
#include "ui/parts/format.h"
#include "ui/watch/board_grid.h"
#include "ui/watch/director.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace shoal::ui {
namespace {

using testing::Desk;

/// Games that are told by hand, each on a board of its name.
struct Tale {
    std::vector<events::Event> events;
    std::map<std::string, chess::Position> positions;

    void start(const std::string& board, const std::string& white, const std::string& black,
               const std::string& source = "north") {
        events.push_back({{board, source}, events::StartOfGame{.white = {white}, .black = {black}}});
        positions.insert_or_assign(board, chess::startPosition());
    }

    void play(const std::string& board, std::initializer_list<double> evals) {
        for (chess::Position& position = positions.at(board); const double eval : evals) {
            events::BestMove move = events::playBestMove(position, position.legalMoves().front(), "");
            move.info.eval = events::Pawns{eval};
            events.push_back({{board, "north"}, move});
        }
    }

    void end(const std::string& board, events::Reason reason = events::Reason::Checkmate) {
        events.push_back(
            {{board, "north"}, events::EndOfGame{{.outcome = events::Outcome::WhiteWins, .reason = reason}}});
    }

    state::State state() const {
        state::State state;
        for (const events::Event& event : events)
            state.apply(event);
        return state;
    }
};

/// A quiet game, one that has just turned, one that is over, and one at another source.
Tale fourBoards() {
    Tale tale;
    tale.start("1", "Pike", "Perch");
    tale.start("2", "Bream", "Pike 2");
    tale.start("3", "Tench", "Pike");
    tale.start("4", "Roach", "Bream", "south");
    tale.play("1", {0, 0, 0, 0, 0, 0});
    tale.play("2", {0, 0, 3, 3});
    tale.play("3", {0, 0});
    tale.end("3", events::Reason::TimeLoss);
    return tale;
}

} // namespace

class OverviewTest : public testing::DeskSuite {
    Q_OBJECT

    BoardGrid* grid() { return m_desk->window().findChild<BoardGrid*>(); }

    QString whites() {
        QStringList names;
        for (int place = 0; place < grid()->count(); ++place)
            names << grid()->tileAt(place).players.white.name;
        return names.join(' ');
    }

    void watch(const std::vector<events::Event>& events) {
        m_desk->drop(fileWith("games.ndjson", testing::toNdjson(events)));
        SOON_EQUAL(frame().head.events(), std::ssize(events));
        m_desk->click("Live");
        SOON_EQUAL(frame().state.events(), std::ssize(events));
    }

    void clickCell(const QString& name, int row, int column) {
        const auto* table = m_desk->find<QTableView>(name);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, column)).center());
    }

    bool showsGame(const QString& players) { return !grid()->isVisible() && m_desk->says(players); }

private slots:
    void filtersByEngineSourceAndState() {
        watch(fourBoards().events);
        QCOMPARE(whites(), "Pike Bream Tench Roach");
        m_desk->type("Filter", "PIKE");
        QCOMPARE(whites(), "Pike Bream Tench");
        m_desk->type("Filter", "\"pike\"");
        QCOMPARE(whites(), "Pike Tench");
        m_desk->pick("All", "Finished");
        QCOMPARE(whites(), "Tench");
        m_desk->pick("Finished", "Running");
        m_desk->type("Filter", "bream sou");
        QCOMPARE(whites(), "Roach");
    }

    void boardsGoByTheirNumbersInWhateverOrderTheyAreHeardOf() {
        Tale tale;
        tale.start("10", "Ten", "Pike");
        tale.start("1", "South", "Pike", "south");
        tale.start("2", "Two", "Pike");
        watch(tale.events);
        m_desk->click("Pause");
        SOON_EQUAL(whites(), "Two Ten South");
    }

    void forfeitsAreCountedByEngineAndLeadToTheirGames() {
        Tale tale;
        for (const auto& [white, black] :
             {std::pair("Pike", "Tench"), {"Tench", "Pike"}, {"Pike", "Tench"}, {"Tench", "Pike"}, {"Tench", "Pike"}}) {
            tale.start("1", white, black);
            tale.play("1", {0});
            const events::GameResult result{
                white, black, events::Outcome::WhiteWins, events::Reason::TimeLoss, 1, Duration(tale.events.size()),
                {},    25ms};
            tale.events.push_back({{"1", "north"}, events::EndOfGame{result}});
        }
        watch(tale.events);
        SOON_EQUAL(m_desk->rowsOf("Forfeits"),
                   (QList<QStringList>{{"Pike", "on time", "3 games"}, {"Tench", "on time", "2 games"}}));
        clickCell("Forfeits", 1, 0);
        SOON_EQUAL(m_desk->columnOf("All games", 0), (QStringList{"1", "3"}));
        clickCell("All games", 0, 2);
        SOON(m_desk->says("Black · overran its clock by 25 ms"));
        m_desk->click("Previous move");
        QVERIFY(!m_desk->says("overran"));
    }

    void oneWinIsNoCertaintyOfSuperiority() {
        const auto tipOfLeader = [this] {
            return m_desk->find<QTableView>("Standings")
                ->model()
                ->index(0, 1)
                .data(Qt::AccessibleDescriptionRole)
                .toString();
        };
        Tale tale;
        tale.start("1", "Pike", "Tench");
        tale.end("1");
        watch(tale.events);
        SOON(tipOfLeader().contains("Score: 1 of 1"));
        QVERIFY(!tipOfLeader().contains("superiority"));
    }

    void aRunThatWasKilledAndResumedToItsEndIsFinished() {
        testing::RunFeed run;
        run.begin({"A", "B"});
        run.start(run.duelGame(1, 2));
        run.begin({"A", "B"});
        run.play(run.duelGame(1, 2));
        run.tell(events::EndOfTournament());
        watch(run.told);
        SOON(m_desk->says("· finished"));
    }

    void sortsAndRemembersHow() {
        watch(fourBoards().events);
        m_desk->pick("By board", "By engine");
        QCOMPARE(whites(), "Bream Pike Roach Tench");
        m_desk->pick("By engine", "Longest");
        QCOMPARE(whites(), "Pike Bream Tench Roach");
        m_desk->pick("Longest", "Most exciting");
        restart();
        watch(fourBoards().events);
        SOON_EQUAL(whites(), "Bream Pike Roach Tench");
    }

    void aPinnedBoardComesFirstWhateverTheFilter() {
        watch(fourBoards().events);
        QTest::keyClick(grid(), Qt::Key_End);
        QTest::keyClick(grid(), Qt::Key_P);
        m_desk->type("Filter", "tench");
        QCOMPARE(whites(), "Roach Tench");
        QTest::keyClick(grid(), Qt::Key_P);
        QCOMPARE(whites(), "Tench");
    }

    void zoomsInAndBackToAFit() {
        watch(fourBoards().events);
        const QRect fitted = grid()->rectOf(3);
        m_desk->click("Larger boards");
        m_desk->click("Larger boards");
        QVERIFY(grid()->rectOf(0).height() > fitted.height() || grid()->rectOf(0).width() > fitted.width());
        QVERIFY(!grid()->rect().intersects(grid()->rectOf(1)));
        for (int step = 0; step < 3; ++step)
            m_desk->click("Smaller boards");
        QCOMPARE(grid()->rectOf(3), fitted);
    }

    void aResultLingersAndThenMakesRoom() {
        Tale tale;
        tale.start("1", "Pike", "Perch");
        tale.play("1", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        Seating seating;
        const auto verdictAt = [&](Duration moment) {
            seating.update(tale.state(), {.pace = 1, .moment = moment});
            return seating.tileAt(0, moment).players.white.name + seating.tileAt(0, moment).board.verdict;
        };
        QCOMPARE(verdictAt(16s), "Pike");
        tale.end("1");
        tale.start("1", "Bream", "Roach");
        QCOMPARE(verdictAt(18s), "Pike1–0");
        QCOMPARE(verdictAt(19s), "Bream");
    }

    void aHighlightOpensItsGameAtItsMove() {
        watch(fourBoards().events);
        SOON_EQUAL(m_desk->columnOf("Highlights", 0),
                   QStringList({"Forfeit: on time · Pike", "Swing of 3.0 at move 2 · Bream"}));
        clickCell("Highlights", 1, 0);
        SOON(showsGame("Bream – Pike 2"));
    }

    void everyResultOpensItsGame() {
        watch(fourBoards().events);
        SOON_EQUAL(m_desk->columnOf("Crosstable", 0).value(0), "1  Tench");
        const int pike = static_cast<int>(m_desk->columnOf("Standings", 1).indexOf("Pike"));
        auto* crosstable = m_desk->find<QTableView>("Crosstable");
        crosstable->setCurrentIndex(crosstable->model()->index(0, pike + 1));
        QTest::keyClick(crosstable, Qt::Key_Return);
        SOON_EQUAL(m_desk->columnOf("All games", 2), QStringList{"Tench"});
        clickCell("All games", 0, 3);
        SOON(showsGame("Tench – Pike"));
    }

    void aWideCrosstableKeepsItsNamesInSightAndCanBeEnlarged() {
        m_desk->drop(fileWith("games.ndjson", testing::recordingOf({.games = 400, .engines = 100})));
        m_desk->backing().viewer.goLive();
        SOON(m_desk->says("400 of 400") && m_desk->rowsOf("Crosstable").size() == 100);
        m_desk->click("Enlarge the crosstable");
        const auto* large = m_desk->find<QTableView>("Crosstable");
        SOON(large->width() > m_desk->window().width() / 2 && !grid()->isVisible());
        large->horizontalScrollBar()->setValue(large->horizontalScrollBar()->maximum());
        QVERIFY(large->verticalHeader()->isVisible() && large->columnAt(0) > 1);
        QCOMPARE(large->model()->headerData(0, Qt::Vertical), "1  " + m_desk->columnOf("Standings", 1).at(0));
        m_desk->click("Boards");
        QVERIFY(grid()->isVisible() && !large->isVisible());
        watch(fourBoards().events);
        SOON_EQUAL(m_desk->columnOf("Crosstable", 0).value(0), "1  Tench");
    }

    void findsOneGameAmongAHundredThousand() {
        const int games = testing::isSanitized ? 1000 : 100'000;
        const int needle = games * 7 / 9;
        Tale tale;
        for (int game = 1; game <= games; ++game) {
            tale.start("1", "Pike", game == needle ? "Needle" : "Perch");
            tale.end("1");
        }
        watch(tale.events);
        m_desk->click("Games");
        SOON_EQUAL(m_desk->find<QTableView>("All games")->model()->rowCount(), games);
        m_desk->type("Filter", "needle");
        SOON_EQUAL(m_desk->columnOf("All games", 0), QStringList{Format::count(needle)});
    }

    void tellsWhenTheNextGamesStartAndHowLongIsLeft() {
        Tale tale;
        tale.events = {{{"", "north"}, events::StartOfTournament{.games = 3, .gameDuration = 10min}},
                       {{"", "north"}, events::PairingList{{{{"Perch"}, {"Pike"}, 2}, {{"Pike"}, {"Roach"}, 3}}}}};
        tale.start("1", "Pike", "Perch");
        watch(tale.events);
        SOON(m_desk->says("about 30 min left"));
        SOON_EQUAL(m_desk->rowsOf("Next games").value(1), QStringList({"3", "Pike – Roach", "in 20 min"}));
    }

    void saysWhichEngineDidNotStart() {
        Tale tale = fourBoards();
        tale.events.push_back({{"", "south"}, events::EngineStartFailed{"Zander", "no such file"}});
        watch(tale.events);
        SOON(m_desk->says("Zander did not start: no such file"));
    }

    void saysWhichLimitAFeedHasPassed() {
        if (testing::isSanitized)
            QSKIP("Unoptimised, seating so many games takes longer than a test waits.");
        Tale tale;
        for (int board = 0; board <= state::Limits().boards; ++board)
            tale.start(std::to_string(board), "Pike", std::to_string(board));
        m_desk->drop(fileWith("games.ndjson", testing::toNdjson(tale.events)));
        SOON(m_desk->says("past the limit of 8192 boards"));
    }

    void followingTheActionOpensTheBestGame() {
        watch(fourBoards().events);
        m_desk->click("Follow the action");
        SOON(showsGame("Bream – Pike 2"));
        m_desk->click("Stop following");
        QVERIFY(!m_desk->find("Stop following"));
    }

    void everyViewFitsTheSmallestScreen() {
        watch(testing::makeFeed({.engines = 8, .games = 40, .running = 1}).events);
        for (const char* button : {"Sources", "Games", "Boards", "Follow the action", "All boards"}) {
            m_desk->click(button);
            QCoreApplication::processEvents();
            QCOMPARE(m_desk->window().size(), QSize(1280, 720));
        }
    }

    void theTimelineKeepsItsKeysWhileAGameIsOpen() {
        watch(fourBoards().events);
        m_desk->click("Pause");
        QTest::keyClick(grid(), Qt::Key_Return);
        QWidget* timeline = m_desk->find("Timeline");
        SOON(m_desk->find("Play"));
        timeline->setFocus();
        QTest::keyClick(timeline, Qt::Key_Home);
        SOON_EQUAL(m_desk->backing().viewer.frame().state.moves(), 0);
    }

    void theDirectorDoesNotFlicker() {
        Tale tale = fourBoards();
        Director director;
        const Instant start;
        QCOMPARE(director.cut(tale.state(), start), state::GameId{1});
        tale.play("2", {9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9});
        tale.play("1", {0, 0, -3, -3});
        QVERIFY(!director.cut(tale.state(), start + 9s));
        QCOMPARE(director.cut(tale.state(), start + 10s), state::GameId{0});
        tale.end("1");
        QVERIFY(!director.cut(tale.state(), start + 11s));
        QCOMPARE(director.cut(tale.state(), start + 14s), state::GameId{1});
    }
};

SHOAL_SUITE(OverviewTest, QApplication);

} // namespace shoal::ui

#include "overview_test.moc"
