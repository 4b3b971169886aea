#include "core/base/files.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/parts/format.h"
#include "ui/watch/board_grid.h"

#include <QLabel>
#include <QNetworkAccessManager>
#include <QSlider>
#include <QTableView>
#include <QTextDocumentFragment>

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

class WatchTest : public QObject {
    Q_OBJECT

    QString fileWith(const std::string& bytes, const QString& name = "games.ndjson") {
        const QString path = m_folder->filePath(name);
        return writeAtomically(path, bytes) ? path : QString();
    }

    QString recordingOf(const testing::Feed& feed) { return fileWith(testing::toNdjson(feed.events)); }
    const studio::Frame& frame() { return m_desk->backing().viewer.frame(); }
    BoardGrid* grid() { return m_desk->window().findChild<BoardGrid*>(); }

    void watchToTheEnd(const testing::Feed& feed) {
        m_desk->drop(recordingOf(feed));
        SOON_EQUAL(frame().head.events(), std::ssize(feed.events));
        m_desk->click("Live");
        SOON_EQUAL(frame().state.events(), std::ssize(feed.events));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Desk> m_desk;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_desk = std::make_unique<Desk>(m_folder->path());
    }

    void cleanup() { m_desk.reset(); }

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
        // The slider may not have caught up with the frame yet, and then a click means half of an earlier length.
        const auto reachesTheMiddle = [&] {
            QTest::mouseClick(timeline, Qt::LeftButton);
            return QTest::qWaitFor([&] {
                return std::chrono::abs(frame().playhead.moment - frame().head.now() / 2) < frame().head.now() / 100;
            });
        };
        SOON(reachesTheMiddle());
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
        QCOMPARE(pointsShown(*m_desk), pointsOf(feed));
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

        m_desk->drop(fileWith("Dear diary,\nnothing happened.\n", "junk.ndjson"));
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
        m_desk->drop(
            fileWith(testing::toNdjson(events.first(6)) + "{\"type\":\n" + testing::toNdjson(events.subspan(6))));
        SOON(m_desk->says("One line was skipped") && m_desk->says("line 7") && m_desk->find("Live"));
        m_desk->click("Live");
        SOON_EQUAL(pointsShown(*m_desk), pointsOf(feed));
    }

    void markupInANameStaysText() {
        const QString name = "<h1>A&amp;B</h1>";
        QString text = QString::fromStdString(testing::toNdjson(testing::makeFeed().events));
        m_desk->drop(fileWith(text.replace("Engine A", name).replace("Test Cup", name).toStdString()));
        SOON(m_desk->says(name) && m_desk->columnOf("Standings", 1).contains(name));
        for (const QLabel* label : m_desk->window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        const auto row = static_cast<int>(m_desk->columnOf("Standings", 1).indexOf(name));
        const QVariant tip = m_desk->find<QTableView>("Standings")->model()->index(row, 1).data(Qt::ToolTipRole);
        QVERIFY(QTextDocumentFragment::fromHtml(tip.toString()).toPlainText().startsWith(name));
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
