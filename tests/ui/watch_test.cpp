#include "core/state/standings.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/parts/format.h"
#include "ui/watch/board_grid.h"
#include "ui/watch/scrubber.h"

#include <QNetworkAccessManager>
#include <QSignalSpy>

namespace shoal::ui {
namespace {

using testing::Desk;
using Points = QMap<QString, QString>;

Points pointsShown(const Desk& desk) {
    Points points;
    for (const QStringList& row : desk.rowsOf("Standings"))
        points[row.at(1)] = row.at(2);
    return points;
}

Points pointsOf(const testing::Feed& feed) {
    Points points;
    for (const auto& [name, score] : feed.points)
        points[QString::fromStdString(name)] = Format::points(score);
    return points;
}

} // namespace

class WatchTest : public testing::DeskSuite {
    Q_OBJECT

    QString recordingOf(const testing::Feed& feed) { return fileWith("games.ndjson", testing::toNdjson(feed.events)); }
    BoardGrid* grid() { return m_desk->window().findChild<BoardGrid*>(); }

    bool isInTheMiddle() {
        return std::chrono::abs(frame().playhead.moment - frame().head.now() / 2) < frame().head.now() / 100;
    }

    void watchToTheEnd(const testing::Feed& feed) {
        m_desk->drop(recordingOf(feed));
        SOON_EQUAL(frame().head.events(), std::ssize(feed.events));
        m_desk->click("Live");
        SOON_EQUAL(frame().state.events(), std::ssize(feed.events));
    }

private slots:
    void playsARecordingToItsStandings() {
        const testing::Feed feed = testing::makeFeed({.games = 12, .boards = 4, .stamped = true});
        QVERIFY(m_desk->says("Open a recording"));
        m_desk->click("Open files…");
        m_desk->chooseFile(recordingOf(feed));
        SOON(m_desk->says("Test Cup"));
        m_desk->pick("1×", "256×");

        SOON(m_desk->says("12 of 12 games played"));
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));
        QCOMPARE(m_desk->columnOf("Crosstable", 0), m_desk->columnOf("Standings", 1));
        QCOMPARE(grid()->count(), 4);
        for (int place = 0; place < 4; ++place) {
            const auto onBoard = [&](const testing::FeedGame& game) { return game.board == std::to_string(place + 1); };
            QCOMPARE(grid()->tileAt(place).board.fen,
                     std::find_if(feed.games.rbegin(), feed.games.rend(), onBoard)->fen);
        }
    }

    void pausesSeeksAndSteps() {
        const testing::Feed feed = testing::makeFeed({.games = 4, .boards = 1, .stamped = true});
        watchToTheEnd(feed);
        m_desk->click("Pause");
        SOON(m_desk->find("Play"));

        auto* timeline = m_desk->find<QSlider>("Timeline");
        QTest::mouseClick(timeline, Qt::LeftButton);
        SOON(isInTheMiddle());
        const std::int64_t moves = frame().state.moves();
        const std::string fen = grid()->tileAt(0).board.fen;
        QVERIFY(moves > 0 && moves < frame().head.moves());

        m_desk->click("One move on");
        SOON_EQUAL(frame().state.moves(), moves + 1);
        QVERIFY(grid()->tileAt(0).board.fen != fen);
        QTest::keyClick(&m_desk->window(), Qt::Key_Comma);
        SOON_EQUAL(frame().state.moves(), moves);
        QCOMPARE(grid()->tileAt(0).board.fen, fen);

        QTest::keyClick(timeline, Qt::Key_Home);
        SOON(m_desk->says("0 of 4 games played"));
        SOON_EQUAL(m_desk->rowsOf("Next games").size(), 3);
        QTest::keyClick(grid(), Qt::Key_Space);
        SOON(frame().state.moves() > 0);
    }

    void aSeekMeansTheTimelineAsLongAsItIsThen() {
        const testing::Feed feed = testing::makeFeed({.games = 4, .boards = 1, .stamped = true});
        const std::span events(feed.events);
        QFile file(fileWith("games.ndjson", testing::toNdjson(events.first(40))));
        m_desk->drop(file.fileName());
        SOON_EQUAL(frame().head.events(), 40);
        m_desk->click("Pause");
        auto* timeline = m_desk->find<QSlider>("Timeline");
        QTest::mousePress(timeline, Qt::LeftButton, {}, {1, 1});
        QVERIFY(file.open(QIODevice::Append) && file.write(testing::toNdjson(events.subspan(40)).c_str()) > 0);
        file.close();
        SOON_EQUAL(frame().head.events(), std::ssize(events));
        QTest::mouseMove(timeline, timeline->rect().center());
        QTest::mouseRelease(timeline, Qt::LeftButton);
        SOON(isInTheMiddle());
    }

    void aSeekThatLeavesTheHandleWhereItIsStillCounts() {
        Scrubber scrubber;
        scrubber.setPlace(1min, 1000h);
        const QSignalSpy seeks(&scrubber, &Scrubber::sought);
        QTest::keyClick(&scrubber, Qt::Key_Home);
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {1, 1});
        QCOMPARE(seeks.size(), 2);
        QCOMPARE(seeks.back().front().toDouble(), 0);
    }

    void narrowsTheStandingsToOneSource() {
        testing::Feed feed = testing::makeFeed({.games = 12, .sources = 2});
        watchToTheEnd(feed);
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));

        for (const testing::FeedGame& game : feed.games) {
            const auto outcome = game.result.value_or(events::GameResult()).outcome;
            const double white = outcome == events::Outcome::Draw ? 0.5 : outcome == events::Outcome::WhiteWins ? 1 : 0;
            feed.points[game.names.white] -= game.source == "rig-2" ? 0 : white;
            feed.points[game.names.black] -= game.source == "rig-2" ? 0 : 1 - white;
        }
        m_desk->pick("All games", "Source rig-2");
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));
    }

    void takesALiveFeed() {
        m_desk->type("Take feeds from EngineBattle or Shoal at", "127.0.0.1:0");
        m_desk->click("Listen");
        SOON(m_desk->says("Listening") && m_desk->says("Waiting for the first game"));

        const testing::Feed feed = testing::makeFeed();
        const QUrl hub("http://" + QString::fromStdString(frame().inputs.at(0).name) + "/api/livefeed");
        QNetworkRequest request(hub);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-ndjson");
        QNetworkAccessManager network;
        network.post(request, QByteArray::fromStdString(testing::toNdjson(feed.events)));
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));
        SOON(m_desk->says("finished"));
        QTest::keyClick(grid(), Qt::Key_Space);
        SOON(m_desk->says("paused"));
    }

    void openingAFileLosesNothingThatAListenerHasHeard() {
        const testing::Feed feed = testing::makeFeed();
        m_desk->backing().viewer.listen("127.0.0.1:0");
        m_desk->backing().viewer.add(recordingOf(feed));
        m_desk->drop(fileWith("other.pgn", "[White \"Ann\"]\n[Black \"Bob\"]\n1. e4 1-0\n"));
        SOON_EQUAL(standingsOf(frame().head).games, std::ssize(feed.games) + 1);
        QCOMPARE(frame().inputs.at(0).kind, feed::Health::Kind::Listener);
    }

    void savesWhatWasWatched() {
        const testing::Feed feed = testing::makeFeed();
        watchToTheEnd(feed);
        m_desk->click("Save…");
        m_desk->chooseFile(m_folder->filePath("copy"));
        SOON(m_desk->says("Saved as"));

        Desk other(m_folder->path());
        other.drop(m_folder->filePath("copy.ndjson"));
        SOON(other.find("Live"));
        other.click("Live");
        SOON_EQUAL(pointsShown(other), pointsOf(feed));
    }

    void aFileThatCannotBeWatchedShowsItsCause() {
        m_desk->drop(m_folder->filePath("absent.ndjson"));
        SOON(m_desk->says("No such file"));

        m_desk->drop(fileWith("junk.ndjson", "Dear diary,\nnothing happened.\n"));
        SOON(m_desk->says("junk.ndjson") && m_desk->says("Failed"));
        QVERIFY(m_desk->says(Format::sentence(frame().inputs.at(0).problem)));
        QVERIFY(!frame().inputs.at(0).problem.empty());
        QVERIFY(!QApplication::activeModalWidget());

        m_desk->click("Stop reading this source");
        SOON(!m_desk->says("junk.ndjson"));
    }

    void aBadLineIsNamedAndTheRestPlays() {
        const testing::Feed feed = testing::makeFeed();
        const std::span events(feed.events);
        m_desk->drop(fileWith("games.ndjson", testing::toNdjson(events.first(6)) + "{\"type\":\n" +
                                                  testing::toNdjson(events.subspan(6))));
        SOON(m_desk->says("One line was skipped") && m_desk->says("line 7") && m_desk->find("Live"));
        m_desk->click("Live");
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));
    }

    void tabGoesThroughThePageInReadingOrder() {
        watchToTheEnd(testing::makeFeed());
        SOON(!m_desk->find("Next games"));
        m_desk->find("Open…")->setFocus();
        QStringList names;
        for (int step = 0; step < 21; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            names << QApplication::focusWidget()->accessibleName();
        }
        QCOMPARE(names.join('|'),
                 "Open recent|Sources|Save…|"
                 "Boards|Games|Filter|All|By board|Smaller boards|Larger boards|Follow the action|Boards|"
                 "Standings|Crosstable|Highlights|One move back|Pause|One move on|1×|Timeline|Live");
    }
};

SHOAL_SUITE(WatchTest, QApplication);

} // namespace shoal::ui

#include "watch_test.moc"
