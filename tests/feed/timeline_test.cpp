#include "core/feed/cursor.h"
#include "core/feed/recording.h"
#include "tests/support/replay.h"
#include "tests/support/suite.h"

namespace shoal::feed {
namespace {

using namespace testing;

void appendInPieces(Timeline& timeline, std::span<const events::Event> events, std::size_t count) {
    const std::vector<events::Line> lines = toLines(events);
    for (std::size_t start = 0; start < lines.size(); start += count)
        QVERIFY(timeline.append(std::span(lines).subspan(start, std::min(count, lines.size() - start))));
}

state::State playedUntil(const Feed& feed,
                         const std::function<bool(const state::State&, const events::Event&)>& stops) {
    state::State state;
    for (auto event = feed.events.begin(); event != feed.events.end() && !stops(state, *event); ++event)
        state.apply(*event);
    return state;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsPlaying() {
        QVERIFY(rc::check([] {
            const Feed feed = drawFeed();
            Timeline timeline({.checkpointSpacing = 2000, .checkpointBytes = *rc::gen::element(60'000, 1 << 30)});
            appendInPieces(timeline, feed.events, drawBetween(1, 20));
            Cursor cursor(timeline);
            for (int seek = 0; seek < 4; ++seek) {
                const Duration moment(drawBetween(0, timeline.head().now().count() + 10));
                cursor.seek(moment);
                RC_ASSERT(cursor.state() == playedUntil(feed, [&](const auto& state, const auto& next) {
                              return state.timeOf(next) > moment;
                          }));
                const int moves = drawBetween(1, timeline.head().moves() + 1);
                cursor.seekMove(moves);
                RC_ASSERT(cursor.state() ==
                          playedUntil(feed, [&](const auto& state, const auto&) { return state.moves() == moves; }));
            }
        }));
    }

    void replayEqualsLive() {
        QVERIFY(rc::check([] {
            const Feed feed = drawFeed();
            const std::span events(feed.events);
            const std::size_t restart = drawBetween(0, events.size());
            const ScratchFile file;
            for (const auto part : {events.first(restart), events.subspan(restart)}) {
                Timeline live;
                RC_ASSERT(record(live, file.path()).has_value());
                appendInPieces(live, part, 7);
            }
            Timeline replayed;
            RC_ASSERT(record(replayed, file.path()).value().count == 0);
            RC_ASSERT(replayed.head() == stateAfter(events));
        }));
    }

    void repeatsAreNeitherAppliedNorJournalled() {
        const Feed feed = makeFeed({.stamped = true});
        std::vector<events::Event> twice = feed.events;
        twice.insert(twice.begin() + 60, feed.events.begin() + 10, feed.events.begin() + 60);
        Timeline timeline;
        appendInPieces(timeline, twice, 80);
        QVERIFY(timeline.head() == stateAfter(feed.events));
        QCOMPARE(timeline.journal().end(), std::ssize(toNdjson(feed.events)));
    }

    void aGameThatHasLeftItsBoardIsReadBackWhole() {
        const Feed feed = makeFeed({.sources = 2});
        Timeline timeline;
        appendInPieces(timeline, feed.events, 50);
        const state::State all = stateAfter(feed.events, state::State(state::State::Keep::AllMoves));
        QVERIFY(!timeline.head().findGame(state::GameId{1}).value()->play);
        for (const state::Game& game : all.games())
            QVERIFY(*timeline.wholeGame(game.id).value() == game);
        QCOMPARE(timeline.wholeGame(state::GameId{99}).error().message, "there is no game 99");
    }

    void aFullSpoolDropsTheOldestEventsButNoResult() {
        constexpr int spoolBytes = 80'000;
        const Feed feed = makeFeed();
        Timeline timeline({.spoolBytes = spoolBytes, .checkpointSpacing = 4000});
        Cursor cursor(timeline);
        appendInPieces(timeline, feed.events, 1);
        const Journal& journal = timeline.journal();
        QVERIFY(journal.end() > 3 * spoolBytes && journal.end() - journal.begin() < spoolBytes * 5 / 4);
        QVERIFY(!journal.hasRoomToKeep(journal.begin()) && journal.hasRoomToKeep(journal.end()));
        QCOMPARE(timeline.wholeGame(state::GameId{0}).error().message, "the game's moves are no longer kept");

        cursor.seek(0ms);
        QVERIFY(cursor.state().now() > timeline.head().now() / 2);
        cursor.seek(Duration::max());
        QVERIFY(cursor.state() == stateAfter(feed.events));

        const ScratchFile file;
        QVERIFY(QCoro::waitFor(save(&timeline, file.path())));
        Timeline saved;
        QVERIFY(record(saved, file.path()));
        QCOMPARE(pointsIn(saved.head()), feed.points);
    }

    void joinedRecordingsPlayAsTheyWereRead() {
        const Feed feed = makeFeed();
        const ScratchFile file(toNdjson(feed.events) + recordingHeader() + toNdjson(feed.events));
        Timeline timeline({.checkpointBytes = 0});
        QVERIFY(record(timeline, file.path()));
        Cursor cursor(timeline);
        cursor.seek(Duration::max());
        QVERIFY(cursor.state() == timeline.head());
    }

    void aRecordingThatWasEmptiedIsNotPassedOffAsWhole() {
        const ScratchFile file(toNdjson(makeFeed().events));
        Timeline timeline;
        QVERIFY(record(timeline, file.path()));
        file.write("");
        QCOMPARE(timeline.readerOf(state::GameId{0})().error().message, "the game's moves are no longer kept");
        const ScratchFile copy;
        QVERIFY(!QCoro::waitFor(save(&timeline, copy.path())));
        for (const unsigned seed : {2, 3}) {
            file.write("");
            QVERIFY(timeline.append(toLines(makeFeed({.seed = seed}).events)));
        }
        QVERIFY(!timeline.readerOf(state::GameId{12})() && timeline.readerOf(state::GameId{24})());
    }

    void aGameIsFoundHoweverItsBoardIsSpelled() {
        const ScratchFile file(json("{'type':'StartOfGame','gameId':'a+'}\n{'type':'Info','gameId':'b','info':'a+'}\n"
                                    "{'type':'GameStarted','gameId':'a\\u002B'}\n"));
        Timeline timeline;
        QVERIFY(record(timeline, file.path()));
        const std::string lines = timeline.readerOf(state::GameId{0})().value();
        QVERIFY(std::ranges::count(lines, '\n') == 2 && contains(lines, "GameStarted"));
    }

    void linesThatHaveBeenReadCanBeReleased() {
        Journal journal(1600);
        for (int line = 0; line < 10; ++line)
            QVERIFY(journal.append(std::string(99, 'x') + '\n'));
        journal.releaseUpTo(450);
        QCOMPARE(journal.begin(), 400);
        journal.releaseUpTo(journal.end());
        QCOMPARE(journal.begin(), 900);
    }

    void checkpointsStayWithinTheirMemory() {
        Timeline timeline({.checkpointSpacing = 1, .checkpointBytes = 400'000});
        appendInPieces(timeline, makeFeed({.games = 40}).events, 1);
        const std::deque<Checkpoint>& checkpoints = timeline.checkpoints();
        QVERIFY(checkpoints.size() >= 4 && checkpoints.size() < 100);
        for (const Checkpoint& checkpoint : checkpoints) {
            for (const state::Game& game : checkpoint.outline.games())
                QVERIFY(!game.play || game.play->plies.empty());
        }
        QCOMPARE(checkpoints.front().place, 0);
        QVERIFY(checkpoints.back().place > timeline.journal().end() / 2);
    }
};

SHOAL_SUITE(TimelineTest);

} // namespace shoal::feed

#include "timeline_test.moc"
