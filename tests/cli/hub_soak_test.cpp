#include "core/base/task_group.h"
#include "core/events/codec.h"
#include "core/feed/file_reader.h"
#include "core/hub/forwarder.h"
#include "core/hub/watcher.h"
#include "core/state/report.h"
#include "tests/cli/served.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

namespace shoal::cli {
namespace {

using namespace testing;

/// Each game with its end, in an order that does not depend on ids.
std::multiset<std::string> endingsIn(const state::State& state) {
    std::multiset<std::string> endings;
    for (const state::Game& game : state.games()) {
        endings.insert(fmt::format("{} {} {} {}", state.sourceOf(game).name, game.number, game.fen,
                                   resultCode(game).value_or("running")));
    }
    return endings;
}

/// Two forwarders, a producer that never sends twice, and a viewer, all behind one wire.
class Clients {
public:
    Wire wire{0};
    feed::Timeline watched;
    std::set<int> acknowledged;

    Clients() : m_watcher(watched, {.url = loopbackUrl(wire.port()), .firstRetry = 1ms}) {
        for (const char* scheme : {"http", "ws"}) {
            const QUrl url = hub::feedUrl(loopbackUrl(wire.port(), {}, scheme).toString()).value();
            m_forwarders.push_back(hub::Forwarder::open({url}, {2ms, 2ms, 20ms}).value());
            m_tasks.add(m_forwarders.back()->run());
        }
        m_tasks.add(m_watcher.run());
        m_tasks.add(postMarks());
    }

    ~Clients() {
        m_isStopped = true;
        std::ranges::for_each(m_forwarders, &hub::Forwarder::stop);
        m_watcher.stop();
        QCoro::waitFor(m_tasks.join());
    }
    Q_DISABLE_COPY_MOVE(Clients)

    void send(const events::Event& event) {
        m_forwarders[event.envelope.source == "rig-1" ? 0 : 1]->send(events::encode(event), event);
    }

    bool drain() {
        return std::ranges::all_of(m_forwarders,
                                   [](const auto& each) { return QCoro::waitFor(each->drain(0, 1min)).has_value(); });
    }

private:
    /// As EngineBattle does: no numbers, and no second try.
    QCoro::Task<> postMarks() {
        Condition pause;
        for (int mark = 1; !m_isStopped; ++mark) {
            const net::Request request{loopbackUrl(wire.port(), hub::route::post),
                                       events::encode({{}, events::TotalGames{mark}}).c_str(),
                                       {{"Content-Type", "application/x-ndjson"}}};
            if (const net::Reply reply = co_await m_http.send(request); reply.succeeded())
                acknowledged.insert(mark);
            co_await pause.wait(after(1ms));
        }
    }

    std::vector<std::unique_ptr<hub::Forwarder>> m_forwarders;
    hub::Watcher m_watcher;
    net::HttpClient m_http;
    TaskGroup m_tasks;
    bool m_isStopped = false;
};

bool limitFileSize(const Served& hub, rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    return prlimit(static_cast<pid_t>(hub.shell.process()), RLIMIT_FSIZE, &limit, nullptr) == 0;
}

} // namespace

class HubSoakTest : public QObject {
    Q_OBJECT

private slots:
    void killsFullDisksAndCutLinksLoseNothingAndDoubleNothing() {
        const int kills = rounds(12, 200);
        const Feed feed = makeFeed({.games = 6 * kills, .sources = 2, .boards = 4});
        const ScratchFile record;
        Dice dice;
        Clients clients;
        std::optional<Served> hub;
        std::span unsent(feed.events);
        const auto goOn = [&](int phasesLeft) {
            const std::size_t count = unsent.size() / phasesLeft;
            for (const events::Event& event : std::exchange(unsent, unsent.subspan(count)).first(count))
                clients.send(event);
            eventually([] { return false; }, Duration(dice.below(40)));
        };
        const auto start = [&] {
            clients.wire.target = hub.emplace(record.path()).port();
            return clients.wire.target != 0;
        };

        int torn = 0;
        for (int left = kills; left > 0; --left) {
            QVERIFY2(start(), hub->shell.messages());
            goOn(3 * left);
            if (dice.oneIn(2))
                clients.wire.cut();
            const bool fillsDisk = dice.oneIn(2);
            QVERIFY(!fillsDisk || limitFileSize(*hub, QFileInfo(record.path()).size() + dice.below(20'000)));
            goOn(3 * left - 1);
            QVERIFY(dice.oneIn(4) || limitFileSize(*hub, RLIM_INFINITY));
            goOn(3 * left - 2);
            hub.reset();
            if (dice.oneIn(4)) { // A kill seldom falls within a write.
                record.append(json("{'type':'BestMove','info':{'pla"));
                ++torn;
            }
        }
        QVERIFY(start() && clients.drain());

        const state::State truth = stateAfter(feed.events);
        QVERIFY(eventually([&] { return endingsIn(clients.watched.head()) == endingsIn(truth); }));
        QCOMPARE(pointsIn(clients.watched.head()), feed.points);
        hub.reset();

        state::State recorded;
        std::multiset<int> marks;
        feed::FileReader reader(record.path(), feed::Reading::Whole);
        while (const feed::FileReader::Entry* entry = reader.next()) {
            QVERIFY(recorded.apply(entry->event).isNew);
            if (const auto* mark = std::get_if<events::TotalGames>(&entry->event.body))
                marks.insert(mark->count);
        }
        QVERIFY(!reader.failure() && reader.rejections().count <= torn + kills);
        QCOMPARE(pointsIn(recorded), feed.points);
        QCOMPARE(recorded.moves(), truth.moves());
        QVERIFY(endingsIn(recorded) == endingsIn(truth));
        QVERIFY(!clients.acknowledged.empty() && std::ranges::includes(marks, clients.acknowledged));
        qInfo("%d kills and %d torn lines: %zu games, %d moves and %zu acknowledged requests are all there", kills,
              torn, feed.games.size(), static_cast<int>(truth.moves()), clients.acknowledged.size());
    }
};

SHOAL_SUITE(HubSoakTest);

} // namespace shoal::cli

#include "hub_soak_test.moc"
