#include "core/hub/watcher.h"
#include "tests/hub/rig.h"
#include "tests/support/suite.h"

namespace shoal::hub {
namespace {

using namespace testing;

struct Spectator {
    feed::Timeline timeline;
    Watcher watcher;
    std::string lastCause;
    QCoro::Task<> running;

    explicit Spectator(quint16 port, const Secret& token = {})
        : watcher(
              timeline,
              {.url = loopbackUrl(port), .token = token, .pingInterval = 50ms, .patience = 500ms, .firstRetry = 10ms}),
          running(watcher.run()) {
        QObject::connect(&watcher, &Watcher::cutOff, [this](const std::string& cause) { lastCause = cause; });
    }

    ~Spectator() {
        watcher.stop();
        QCoro::waitFor(running);
    }

    /// The same results, and the same moves on each board.
    bool catchesUpWith(const RunningHub& rig) const {
        const auto movesOnBoards = [](const state::State& state) {
            std::map<std::string, std::string> moves;
            for (const state::Game& game : state.games()) {
                for (int ply = 0; game.play && ply < game.play->plies.size(); ++ply)
                    moves[game.board] += game.play->plies[ply].uci();
            }
            return std::pair(moves, pointsIn(state));
        };
        return eventually([&] { return movesOnBoards(timeline.head()) == movesOnBoards(rig.timeline.head()); });
    }
};

} // namespace

class WatcherTest : public QObject {
    Q_OBJECT

    const Feed m_feed = makeFeed({.running = 2, .stamped = true});

    std::string part(std::size_t third) const {
        const std::size_t size = m_feed.events.size();
        return toNdjson({m_feed.events.data() + third * size / 3, m_feed.events.data() + (third + 1) * size / 3});
    }

private slots:
    void aLateViewerGetsAllAndCanOpenAFinishedGame() {
        RunningHub rig({Secret("sesame")});
        const net::Headers token = credentials(Secret("sesame"));
        rig.post(part(0) + part(1), token);
        Spectator late(rig.port, Secret("sesame"));
        QVERIFY(late.catchesUpWith(rig));
        rig.post(part(1) + part(2), token);
        QVERIFY(late.catchesUpWith(rig));
        QCOMPARE(pointsIn(late.timeline.head()), m_feed.points);

        const state::Game& first = *late.timeline.head().games().begin();
        QVERIFY(!first.play);
        const auto whole = QCoro::waitFor(late.watcher.fetch(first));
        QCOMPARE(whole.value()->play.value().plies.size(), std::ssize(m_feed.games.front().moves));
    }

    void aLaptopThatSleptReconnectsAndHasEveryMove() {
        RunningHub rig;
        Wire wire(rig.port);
        const Spectator laptop(wire.port());
        rig.post(part(0));
        QVERIFY(laptop.catchesUpWith(rig));
        wire.goDead();
        rig.post(part(1) + part(2));
        QVERIFY(laptop.catchesUpWith(rig));
        QCOMPARE(laptop.lastCause, "no reply in time");
        QCOMPARE(std::ranges::distance(laptop.timeline.head().games()), 12);
    }

    void aLateViewerSeesThatASourceIsSilent() {
        RunningHub rig;
        const events::Timestamp then = events::timestampNow() - 10min;
        QVERIFY(rig.timeline.append(
            toLines(std::vector<events::Event>{{{.source = "attic", .received = then}, events::WorkerStatus{}}})));
        const Spectator late(rig.port);
        const state::State& head = late.timeline.head();
        QVERIFY(eventually([&] { return head.findSource("attic") && head.findSource("attic")->silentFrom() < 0s; }));
        QVERIFY(head.now() - head.findSource("attic")->lastHeard < 15min);
    }

    void onlyAHubThatAsksSeesTheToken() {
        for (const bool asks : {false, true}) {
            const CannedServer hub(asks ? "401 Unauthorized" : "503 Unavailable");
            const Spectator spectator(hub.port(), Secret("sesame"));
            QVERIFY(eventually([&] { return hub.heard.count("\r\n\r\n") > 2; }));
            QCOMPARE(hub.heard.contains("sesame"), asks);
        }
    }

    void saysWhyItIsNotLetIn() {
        const RunningHub rig({Secret("sesame")});
        const Spectator stranger(rig.port);
        QVERIFY(eventually([&] { return stranger.lastCause == tokenWanted; }));
    }
};

SHOAL_SUITE(WatcherTest);

} // namespace shoal::hub

#include "watcher_test.moc"
