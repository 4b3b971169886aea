#include "core/feed/file_reader.h"
#include "core/studio/viewer.h"
#include "tests/bench/feed/sections.h"
#include "tests/bench/feed/tools.h"
#include "tests/support/soak.h"

#include <QCoreApplication>

namespace shoal::bench {
namespace {

Seconds timeToRead(const QString& path) {
    const Instant start = Clock::now();
    feed::FileReader reader(path, feed::Reading::Whole);
    state::State state;
    while (const feed::FileReader::Entry* entry = reader.next())
        state.apply(entry->event);
    return Clock::now() - start;
}

/// Opens a recording as the window does.
class Spectator {
public:
    Spectator() {
        QObject::connect(&m_viewer, &studio::Viewer::changed, [this] { m_changed.notify(); });
    }

    Seconds open(const QString& path) {
        m_viewer.open({path});
        return timeUntil([](const studio::Frame& frame) { return !frame.state.boards().empty(); });
    }

    Seconds awaitIndex() {
        return timeUntil(
            [](const studio::Frame& frame) { return frame.inputs.front().phase != feed::Health::Phase::Opening; });
    }

    /// Sorted.
    std::vector<Seconds> seekAbout() {
        constexpr int seeks = 200;
        std::minstd_rand random;
        std::uniform_int_distribution<Duration::rep> moments(0, m_viewer.frame().head.now().count());
        std::vector<Seconds> times;
        m_viewer.pause();
        while (times.size() < seeks) {
            QThread::msleep(20); // Frames come at most every 16 ms.
            const Duration moment(moments(random));
            const Instant start = Clock::now();
            m_viewer.seek(moment);
            times.push_back(
                timeUntil([moment](const studio::Frame& frame) { return frame.playhead.moment == moment; }, start));
        }
        std::ranges::sort(times);
        return times;
    }

private:
    Seconds timeUntil(const std::function<bool(const studio::Frame&)>& holds, Instant start = Clock::now()) {
        QCoro::waitFor(m_changed.until([&] { return holds(m_viewer.frame()); }));
        return Clock::now() - start;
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
    const Seconds reading = timeToRead(recording);
    const auto share = [reading](Seconds time) {
        return fmt::format("{:.0f} ms, {:.2f}%", time / 1ms, 100 * time / reading);
    };
    Spectator spectator;
    const Seconds firstBoards = spectator.open(recording);
    const Seconds indexing = spectator.awaitIndex();
    const std::vector<Seconds> seeks = spectator.seekAbout();
    fmt::print("{:.1f} s | {} | {:.1f} s | {} | {} | {} MB |\n", reading.count(), share(firstBoards), indexing.count(),
               share(seeks[seeks.size() / 2]), share(seeks.back()),
               testing::footprintOf(QCoreApplication::applicationPid()).peakBytes / 1'000'000);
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
