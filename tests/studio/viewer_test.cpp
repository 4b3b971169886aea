#include "core/studio/showing.h"
#include "core/studio/viewer.h"
#include "tests/hub/rig.h"
#include "tests/support/suite.h"

namespace shoal::studio {
namespace {

using namespace testing;
using Mode = feed::Playhead::Mode;
using Phase = feed::Health::Phase;

bool shows(const Viewer& viewer, const std::function<bool(const Frame&)>& holds) {
    return eventually([&] { return holds(viewer.frame()); });
}

bool reaches(const Viewer& viewer, Phase phase) {
    return shows(viewer, [phase](const Frame& frame) {
        return !frame.inputs.empty() &&
               std::ranges::count(frame.inputs, phase, &feed::Health::phase) == std::ssize(frame.inputs);
    });
}

Result<Shared<state::Game>> readGame(Viewer& viewer, int id) {
    std::optional<Result<Shared<state::Game>>> game;
    const QObject context;
    QObject::connect(&viewer, &Viewer::gameRead, &context, [&](state::GameId, const auto& read) { game = read; });
    viewer.readGame(state::GameId{id});
    eventually([&] { return game.has_value(); });
    return game.value();
}

Feed withoutSources(Feed feed) {
    for (events::Event& event : feed.events)
        event.envelope.source.clear();
    return feed;
}

} // namespace

class ViewerTest : public QObject {
    Q_OBJECT

    const Feed m_feed = withoutSources(makeFeed());
    const std::string m_text = toNdjson(m_feed.events);

private slots:
    void playsARecordingToItsEndAndGoesBack() {
        const ScratchFile file(m_text);
        Viewer viewer;
        viewer.open({file.path()});
        viewer.setSpeed(1e5);
        QVERIFY(reaches(viewer, Phase::Following));
        QVERIFY(shows(viewer, [](const Frame& frame) { return frame.playhead.mode == Mode::AtEnd; }));
        QVERIFY(viewer.frame().state == stateAfter(m_feed.events));
        QCOMPARE(readGame(viewer, 0).value()->play.value().plies.size(), std::ssize(m_feed.games.front().moves));

        viewer.pause();
        viewer.seek(0ms);
        viewer.step(5);
        QVERIFY(shows(viewer, [](const Frame& frame) { return frame.state.moves() == 5; }));
        QCOMPARE(pointsIn(viewer.frame().head), m_feed.points);
    }

    void severalFilesPlaySideBySide() {
        const ScratchFile one(m_text);
        const ScratchFile other(m_text);
        Viewer viewer;
        viewer.open({one.path(), other.path()});
        QVERIFY(reaches(viewer, Phase::Following));
        const state::State& head = viewer.frame().head;
        QCOMPARE(head.boards().size(), 4);
        QCOMPARE(standingsOf(head, {.source = other.path().toStdString()}).games, 12);
        QVERIFY(head.now() == stateAfter(m_feed.events).now());
    }

    void aFileThatGrowsGoesLive() {
        const ScratchFile file(m_text.substr(0, 20'000));
        Viewer viewer;
        viewer.open({file.path()});
        QVERIFY(reaches(viewer, Phase::Following));
        file.append(m_text.substr(20'000));
        QVERIFY(shows(viewer, [this](const Frame& frame) { return pointsIn(frame.state) == m_feed.points; }));
        QCOMPARE(viewer.frame().playhead.mode, Mode::Live);
    }

    void listensAndSavesWhatItHeard() {
        Viewer viewer;
        viewer.listen("127.0.0.1:0");
        QVERIFY(reaches(viewer, Phase::Following));
        const QUrl url = hub::feedUrl(QString::fromStdString(viewer.frame().inputs.front().name)).value();
        net::HttpClient client;
        const net::Request request{url, QByteArray::fromStdString(m_text), {{"Content-Type", "text/plain"}}};
        QCOMPARE(QCoro::waitFor(client.send(request)).status, 200);
        QVERIFY(shows(viewer, [this](const Frame& frame) { return pointsIn(frame.state) == m_feed.points; }));
        const state::State heard = viewer.frame().head;

        const ScratchFile file;
        connect(&viewer, &Viewer::saved, [&](const QString& path) { viewer.open({path}); });
        viewer.save(file.path());
        QVERIFY(shows(viewer, [&](const Frame& frame) { return frame.showing == 1 && frame.head == heard; }));
        QCOMPARE(QCoro::waitFor(client.send(request)).status, 0);
    }

    void aNewShowingCanListenAtOnceWhereTheOldOneDid() {
        const ScratchFile file(m_text);
        Viewer viewer;
        viewer.open({file.path()});
        viewer.listen("127.0.0.1:0");
        QVERIFY(shows(viewer, [](const Frame& frame) { return frame.inputs.size() == 2; }));
        std::vector<int> showings;
        connect(&viewer, &Viewer::changed, [&] { showings.push_back(viewer.frame().showing); });
        viewer.open({});
        viewer.listen(QString::fromStdString(viewer.frame().inputs.back().name));
        QVERIFY(shows(viewer, [](const Frame& frame) { return frame.showing == 2 && frame.inputs.size() == 1; }));
        QCOMPARE(viewer.frame().inputs.front().phase, Phase::Following);
        QVERIFY(std::ranges::is_sorted(showings));
    }

    void twoHubsKeepTheirSourcesApartAndTheirGamesWithinReach() {
        RunningHub one;
        RunningHub other;
        one.post(m_text);
        other.post(m_text);
        Viewer viewer;
        viewer.open({QString("127.0.0.1:%1").arg(one.port), loopbackUrl(other.port, "/watch", "ws").toString()});
        QVERIFY(shows(viewer, [](const Frame& frame) { return standingsOf(frame.state).games == 24; }));
        QCOMPARE(readGame(viewer, 0).value()->play.value().plies.size(), std::ssize(m_feed.games.front().moves));
        viewer.remove(0);
        QVERIFY(shows(viewer, [](const Frame& frame) { return frame.inputs.size() == 1; }));
    }

    void aFileThatOutgrowsTheTimelineSaysWhyItWaits() {
        const Feed feed = makeFeed({.games = 100});
        const ScratchFile file(toNdjson(feed.events));
        Frame frame;
        Showing showing({file.path()}, [&](Frame next) { frame = std::move(next); }, {.spoolBytes = 1 << 20});
        const auto closer = qScopeGuard([&] { QCoro::waitFor(showing.close()); });
        showing.control(&feed::Player::pause);
        QVERIFY(eventually([&] { return contains(frame.inputs.at(0).problem, "the timeline is full"); }));
        showing.control(&feed::Player::goLive);
        QVERIFY(eventually([&] { return frame.head.events() == std::ssize(feed.events); }));
        QCOMPARE(frame.inputs.at(0).problem, "");
    }

    void eachInputSaysWhatIsWrongWithIt() {
        const ScratchFile missing;
        const ScratchFile flawed("junk\n" + m_text);
        Viewer viewer;
        viewer.open({missing.path(), flawed.path(), loopbackUrl(RunningHub().port).toString()});
        viewer.listen("nowhere");
        QVERIFY(shows(viewer, [](const Frame& frame) {
            return frame.inputs.size() == 4 && frame.inputs[2].phase == Phase::Retrying;
        }));
        const std::vector<feed::Health>& inputs = viewer.frame().inputs;
        QVERIFY(inputs[0].problem.ends_with("No such file or directory"));
        QVERIFY(inputs[1].firstRejection.starts_with("line 1: "));
        QCOMPARE(inputs[2].problem, "Connection refused");
        QVERIFY(contains(inputs[3].problem, "is not an address to listen at"));
    }
};

SHOAL_SUITE(ViewerTest);

} // namespace shoal::studio

#include "viewer_test.moc"
