#include "core/hub/watcher.h"
#include "tests/hub/rig.h"
#include "tests/support/brief_tournament.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

#include <QDirIterator>

#include <malloc.h>
#include <sys/stat.h>

namespace shoal::hub {
namespace {

using namespace testing;

struct Holdings {
    std::int64_t heapBytes = 0;
    std::int64_t temporaryBytes = 0;
    int handles = 0;

    static Holdings now() {
        const struct mallinfo2 heap = mallinfo2();
        Holdings holdings{.heapBytes = static_cast<std::int64_t>(heap.uordblks + heap.hblkhd)};
        for (QDirIterator handles("/proc/self/fd", QDir::System | QDir::Files); handles.hasNext(); ++holdings.handles) {
            struct stat file{};
            if (fstat(handles.nextFileInfo().fileName().toInt(), &file) == 0 && file.st_nlink == 0)
                holdings.temporaryBytes += file.st_blocks * 512;
        }
        return holdings;
    }

    void raiseTo(const Holdings& other) {
        *this = {std::max(heapBytes, other.heapBytes), std::max(temporaryBytes, other.temporaryBytes),
                 std::max(handles, other.handles)};
    }
};

/// Workers that are never heard of again, as in a cluster that names each anew.
std::vector<events::Event> workersOf(int hour, int count) {
    std::vector<events::Event> told;
    for (int worker = 0; worker < count; ++worker) {
        for (int job = 0; job < 3; ++job) {
            const events::Envelope envelope{.gameId = fmt::to_string(job),
                                            .source = fmt::format("pod {}-{}", hour, worker)};
            told.push_back({envelope, events::JobStarted{.plies = 100}});
            told.push_back({envelope, events::JobEnded{}});
        }
    }
    return told;
}

} // namespace

/// A hub and its viewer, with the default limits in the long form, through 30 days of tournaments and workers.
class MonthSoakTest : public QObject {
    Q_OBJECT

private slots:
    void memoryHandlesAndTemporaryFilesStayFlat() {
        constexpr int hours = 30 * 24;
        const int gamesAnHour = rounds(10, 2000);
        const feed::Timeline::Limits brief{1 << 20, 20'000, 1 << 20, {.gamesKept = 500}};
        const feed::Timeline::Limits limits = rounds(0, 1) == 0 ? brief : feed::Timeline::Limits();
        feed::Timeline::Limits hubLimits = limits;
        hubLimits.checkpointBytes = 0;
        RunningHub rig({}, 0, hubLimits);
        Wire wire(rig.port);
        feed::Timeline viewer(limits);
        Watcher watcher(viewer, {.url = loopbackUrl(wire.port()), .firstRetry = 1ms});
        QCoro::Task<> watching = watcher.run();
        const auto stop = qScopeGuard([&] {
            watcher.stop();
            QCoro::waitFor(watching);
        });

        Dice dice;
        std::array<Holdings, 3> peaks;
        for (int hour = 0; hour < hours; ++hour) {
            const BriefTournament tournament{.name = fmt::format("Hour {}", hour),
                                             .source = fmt::format("rig {}", hour / 3),
                                             .games = gamesAnHour,
                                             .players = 4,
                                             .isRun = dice.oneIn(2),
                                             .lossInterval = dice.oneIn(4) ? 7 : 0};
            const auto isShownBy = [&](const state::State& state) {
                const state::Source* source = state.findSource(tournament.source);
                const auto* latest = source && source->tournament ? &state.tournament(*source->tournament) : nullptr;
                return latest && latest->name() == tournament.name && latest->isOver;
            };
            for (std::vector<events::Event> told : {workersOf(hour, rounds(1, 20)), tournament.feed()}) {
                for (events::Event& event : told)
                    event.envelope.received = events::Timestamp(hour * 1h);
                QVERIFY(rig.timeline.append(toLines(told)));
            }
            QVERIFY(eventually([&] { return isShownBy(viewer.head()); }, 2min));
            if (hour % 24 == 23) {
                for (const state::State& state : {rig.timeline.head(), viewer.head()}) {
                    for (const state::Standing& row : standingsOf(state, {.tournament = tournament.name}).rows)
                        QCOMPARE(row.points(), tournament.points().at(row.name));
                    QCOMPARE(standingsOf(state, {.tournament = tournament.name}).games, tournament.games);
                }
                QCOMPARE(rig.get(route::livePgn).status, 200);
                if (hour / 24 % 3 == 0)
                    wire.cut();
            }
            peaks[3 * hour / hours].raiseTo(Holdings::now());
        }

        for (const Holdings& peak : peaks) {
            qInfo("A third of the month peaked at %.1f MB of heap, %.1f MB of temporary files and %d handles",
                  static_cast<double>(peak.heapBytes) / 1e6, static_cast<double>(peak.temporaryBytes) / 1e6,
                  peak.handles);
        }
        QVERIFY(peaks[2].heapBytes <= peaks[1].heapBytes * 115 / 100);
        QVERIFY(peaks[2].temporaryBytes <= peaks[1].temporaryBytes * 115 / 100);
        QVERIFY(peaks[2].handles <= peaks[1].handles + 4);
    }
};

SHOAL_SUITE(MonthSoakTest);

} // namespace shoal::hub

#include "month_soak_test.moc"
