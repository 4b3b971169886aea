#include "tests/bench/feed/sections.h"
#include "tests/bench/feed/tools.h"
#include "tests/support/brief_tournament.h"
#include "tests/support/soak.h"

#include <QJsonDocument>

namespace shoal::bench {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

/// What parsing alone costs with Qt's own JSON, for each event.
Microseconds yardstickOf(const testing::Feed& feed) {
    const QByteArrayList lines = QByteArray::fromStdString(testing::toNdjson(feed.events)).trimmed().split('\n');
    const Seconds start = ownCpu();
    for (const QByteArray& line : lines)
        require(QJsonDocument::fromJson(line).isObject(), "parsing");
    return (ownCpu() - start) / lines.size();
}

std::int64_t residentBytesOf(const HubProcess& hub) {
    return testing::footprintOf(hub.process()).residentBytes;
}

} // namespace

void measureIngest() {
    const testing::Feed feed = crowdedFeed();
    Recording recording;
    recording.add(feed.events, 5);
    const Microseconds yardstick = yardstickOf(feed);
    fmt::print("\n| {} events of 256 boards, {:.0f} MB | Events a CPU second | Times `QJsonDocument` | Peak memory |\n"
               "|---|--:|--:|--:|\n",
               recording.events(), recording.megabytes());
    const auto tell = [&](std::string_view what, Seconds cpu, const HubProcess* hub = nullptr) {
        const Microseconds each = cpu / recording.events();
        fmt::print("| {} | {:.0f} | {:.1f} | {} |\n", what, 1s / each, yardstick / each,
                   hub ? fmt::format("{} MB", testing::footprintOf(hub->process()).peakBytes / 1'000'000) : "");
    };
    tell("`QJsonDocument`, parsing only", yardstick * recording.events());
    tell("`report`", cpuOfCommand({"report", recording.path()}));
    for (const QString& record : {QString(), recording.pathBeside("record")}) {
        HubProcess hub(record);
        hub.post(recording);
        tell(record.isEmpty() ? "`serve`, 500 events a request" : "`serve --record`", hub.cpu(), &hub);
    }
}

void measureViewers() {
    constexpr std::size_t eventsAtOnce = 250;
    constexpr int batches = 40;
    const testing::Feed feed = crowdedFeed();
    const std::span events(feed.events);
    const std::size_t joining = events.size() / 4;
    Recording start;
    start.add(events.first(joining));

    fmt::print("\n| Viewers of 256 boards, {} events a request | The hub's CPU an event | For each viewer | "
               "CPU for each to join | Its catch-up | Peak memory |\n|--:|--:|--:|--:|--:|--:|\n",
               eventsAtOnce);
    Microseconds alone{};
    for (const int viewers : {0, 1, 20, 200}) {
        HubProcess hub;
        hub.post(start);
        std::optional<Audience> audience;
        const Seconds joined = hub.cpuOf([&] { audience.emplace(hub, viewers); });
        const auto catchUpBytes = static_cast<double>(audience->bytes());
        const Microseconds each = hub.cpuOf([&] {
            for (int batch = 0; batch < batches; ++batch)
                audience->receive(
                    testing::toNdjson(events.subspan(joining + batch * eventsAtOnce, eventsAtOnce)).c_str());
        }) / (batches * eventsAtOnce);
        alone = viewers == 0 ? each : alone;
        const std::string perViewer =
            viewers == 0 ? " | | "
                         : fmt::format("{:.2f} µs | {:.0f} ms | {:.1f} MB", (each - alone).count() / viewers,
                                       joined / 1ms / viewers, catchUpBytes / 1e6 / viewers);
        fmt::print("| {} | {:.1f} µs | {} | {} MB |\n", viewers, each.count(), perViewer,
                   testing::footprintOf(hub.process()).peakBytes / 1'000'000);
    }
}

void measureCapacity() {
    constexpr int games = 50'000;
    fmt::print("\n| What a hub keeps | Bytes |\n|---|--:|\n");
    for (const bool isRun : {false, true}) {
        Recording recording;
        recording.add(testing::BriefTournament{.source = "rig-1", .games = games, .isRun = isRun}.feed());
        HubProcess hub;
        const std::int64_t before = residentBytesOf(hub);
        hub.post(recording);
        fmt::print("| In memory, for a finished game {}, without 4 bytes a ply | {} |\n",
                   isRun ? "of a run with a `tournamentId`" : "as EngineBattle tells it",
                   (residentBytesOf(hub) - before) / games);
    }

    const testing::Feed feed = crowdedFeed();
    Recording recording;
    recording.add(feed.events);
    HubProcess hub(recording.pathBeside("record"));
    const std::int64_t before = residentBytesOf(hub);
    hub.post(recording);
    const qint64 recorded = QFileInfo(recording.pathBeside("record")).size();
    fmt::print("| In memory, for a game on its board | {} |\n", (residentBytesOf(hub) - before) / 256);
    fmt::print("| In its record, for an event | {} |\n", recorded / recording.events());
    fmt::print("| In its record, for a game of {} events | {} |\n", feed.events.size() / feed.games.size(),
               recorded / std::ssize(feed.games));
}

} // namespace shoal::bench
