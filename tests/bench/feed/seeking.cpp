#include "core/feed/file_reader.h"
#include "core/studio/viewer.h"
#include "tests/bench/feed/sections.h"
#include "tests/bench/feed/tools.h"
#include "tests/support/soak.h"

#include <QCoreApplication>
#include <QThread>

namespace shoal::bench {
namespace {

struct Cost {
    Seconds time{};
    Seconds cpu{};
};

Cost costOf(const std::function<void()>& work) {
    const Instant start = Clock::now();
    const Seconds cpuBefore = ownCpu();
    work();
    return {Clock::now() - start, ownCpu() - cpuBefore};
}

void readThrough(const QString& path) {
    feed::FileReader reader(path, feed::Reading::Whole);
    state::State state;
    while (const feed::FileReader::Entry* entry = reader.next())
        state.apply(entry->event);
}

/// Opens a recording as the window does.
class Spectator {
public:
    Spectator() {
        QObject::connect(&m_viewer, &studio::Viewer::changed, [this] { m_changed.notify(); });
    }

    void open(const QString& path) {
        m_viewer.open({path});
        await([](const studio::Frame& frame) { return !frame.state.boards().empty(); });
    }

    void awaitIndex() {
        await([](const studio::Frame& frame) { return frame.inputs.front().phase != feed::Health::Phase::Opening; });
    }

    std::vector<Cost> seekAbout() {
        std::minstd_rand random;
        std::uniform_int_distribution<Duration::rep> moments(0, m_viewer.frame().head.now().count());
        std::vector<Cost> costs(200);
        m_viewer.pause();
        for (Cost& cost : costs) {
            QThread::msleep(20); // Frames come at most every 16 ms.
            cost = costOf([this, moment = Duration(moments(random))] {
                m_viewer.seek(moment);
                await([moment](const studio::Frame& frame) { return frame.playhead.moment == moment; });
            });
        }
        return costs;
    }

private:
    void await(const std::function<bool(const studio::Frame&)>& holds) {
        QCoro::waitFor(m_changed.until([&] { return holds(m_viewer.frame()); }));
    }

    Condition m_changed;
    studio::Viewer m_viewer;
};

/// No thinking and no histories, so that a gigabyte holds as many moves as it can.
void keepOnlyMoves(std::vector<events::Event>& events) {
    std::erase_if(events, [](const events::Event& event) { return isTransient(event.body); });
    for (events::Event& event : events) {
        if (auto* move = std::get_if<events::BestMove>(&event.body))
            move->info.history.clear();
    }
}

} // namespace

void seekIn(const QString& recording) {
    const Cost reading = costOf([&] { readThrough(recording); });
    Spectator spectator;
    const Cost firstBoards = costOf([&] { spectator.open(recording); });
    const Cost indexing = costOf([&] { spectator.awaitIndex(); });
    std::vector<Cost> seeks = spectator.seekAbout();
    for (const auto clock : {&Cost::time, &Cost::cpu}) {
        const auto share = [&](const Cost& cost) {
            return fmt::format("{:.0f} ms, {:.2f}%", cost.*clock / 1ms, 100 * cost.*clock / reading.*clock);
        };
        std::ranges::sort(seeks, {}, clock);
        fmt::print("{}{:.1f} s | {} | {:.1f} s | {} | {} | {} MB |\n",
                   clock == &Cost::cpu ? "| The same in CPU time | " : "", (reading.*clock).count(), share(firstBoards),
                   (indexing.*clock).count(), share(seeks[seeks.size() / 2]), share(seeks.back()),
                   testing::footprintOf(QCoreApplication::applicationPid()).peakBytes / 1'000'000);
    }
}

void measureSeeking() {
    fmt::print("\n| A recording of 256 boards | Reading it once | First boards | Indexing | Median of 200 seeks | "
               "Worst seek | Peak memory |\n|---|--:|--:|--:|--:|--:|--:|\n");
    for (const bool hasOnlyMoves : {false, true}) {
        std::vector<events::Event> events = crowdedFeed().events;
        if (hasOnlyMoves)
            keepOnlyMoves(events);
        Recording recording;
        recording.add(events);
        recording.add(events, static_cast<int>(1000 / recording.megabytes()));
        fmt::print("| {:.0f} MB, {} events{} | ", recording.megabytes(), recording.events(),
                   hasOnlyMoves ? ", all moves" : "");
        std::ignore = std::fflush(stdout);
        require(QProcess::execute(QCoreApplication::applicationFilePath(), {"--seek-in", recording.path()}) == 0,
                "seeking");
    }
}

} // namespace shoal::bench
