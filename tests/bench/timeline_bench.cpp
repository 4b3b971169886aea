// timeline_bench [MEGABYTES] writes a recording of 256 boards, and times how a viewer opens it and seeks in it.

#include "core/base/condition.h"
#include "core/feed/file_reader.h"
#include "core/studio/viewer.h"
#include "tests/support/feeds.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <random>

namespace shoal::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int boards = 256;

/// One tournament after another.
bool writeRecording(const QString& path, qint64 megabytes) {
    const testing::Feed feed = testing::makeFeed({.games = 2 * boards, .boards = boards, .longestGame = 160});
    const QByteArray text = QByteArray::fromStdString(testing::toNdjson(feed.events));
    QFile file(path);
    bool isWell = file.open(QIODevice::WriteOnly);
    while (isWell && file.size() < megabytes * 1'000'000)
        isWell = file.write(text) == text.size();
    return isWell;
}

Milliseconds timeToRead(const QString& path) {
    const Instant start = Clock::now();
    feed::FileReader reader(path, feed::Reading::Whole);
    state::State state;
    while (const feed::FileReader::Entry* entry = reader.next())
        state.apply(entry->event);
    fmt::print("{} MB, {} events, {} games\n", QFile(path).size() / 1'000'000, state.events(),
               indexOf(state.nextGameId()));
    return Clock::now() - start;
}

class Spectator {
public:
    Spectator() {
        QObject::connect(&m_viewer, &studio::Viewer::changed, [this] { m_changed.notify(); });
    }

    Milliseconds open(const QString& path) {
        const Instant start = Clock::now();
        m_viewer.open({path});
        await([](const studio::Frame& frame) { return !frame.state.boards().empty(); });
        return Clock::now() - start;
    }

    Milliseconds awaitIndex() {
        const Instant start = Clock::now();
        await([](const studio::Frame& frame) { return frame.inputs.front().phase != feed::Health::Phase::Opening; });
        return Clock::now() - start;
    }

    /// Sorted.
    std::vector<Milliseconds> seekAbout() {
        constexpr int seeks = 200;
        std::minstd_rand random;
        std::uniform_int_distribution<Duration::rep> moments(0, m_viewer.frame().head.now().count());
        std::vector<Milliseconds> times;
        m_viewer.pause();
        while (times.size() < seeks) {
            QThread::msleep(20); // Frames come at most every 16 ms.
            const Duration moment(moments(random));
            const Instant start = Clock::now();
            m_viewer.seek(moment);
            await([moment](const studio::Frame& frame) { return frame.playhead.moment == moment; });
            times.emplace_back(Clock::now() - start);
        }
        std::ranges::sort(times);
        return times;
    }

private:
    void await(const std::function<bool(const studio::Frame&)>& holds) {
        QCoro::waitFor(m_changed.until([&] { return holds(m_viewer.frame()); }));
    }

    Condition m_changed;
    studio::Viewer m_viewer;
};

void measure(const QString& path) {
    const Milliseconds reading = timeToRead(path);
    const auto tell = [reading](std::string_view what, Milliseconds time) {
        fmt::print("{:<14}{:8.1f} ms {:7.2f}%\n", what, time.count(), 100 * time / reading);
    };
    tell("reading once", reading);
    Spectator spectator;
    tell("first boards", spectator.open(path));
    tell("indexing", spectator.awaitIndex());
    const std::vector<Milliseconds> seeks = spectator.seekAbout();
    tell("median seek", seeks[seeks.size() / 2]);
    tell("worst seek", seeks.back());
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:<14}{:8} MB\n", "peak memory", usage.ru_maxrss * 1024 / 1'000'000);
}

int run(const QStringList& arguments) {
    const QString megabytes = arguments.value(1, "1000");
    if (arguments.size() == 3)
        return writeRecording(arguments[2], megabytes.toLongLong()) ? EXIT_SUCCESS : EXIT_FAILURE;
    // Another process writes it, so that its memory does not count.
    const QTemporaryDir folder;
    const QString path = folder.filePath("recording.ndjson");
    if (megabytes.toLongLong() <= 0 || QProcess::execute(qApp->applicationFilePath(), {megabytes, path}) != 0) {
        fmt::print(stderr, "cannot write {} MB in {}\n", megabytes.toStdString(), QDir::tempPath().toStdString());
        return EXIT_FAILURE;
    }
    measure(path);
    return EXIT_SUCCESS;
}

} // namespace
} // namespace shoal::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return shoal::bench::run(QCoreApplication::arguments());
}
