// Measures the real window. It needs a display of 1920 by 1080:
//     xvfb-run -a -s '-screen 0 1920x1080x24' build/tests/bench/window_bench [SECTION...]
// With SHOAL_PICTURES naming a folder, it saves a picture of the window there after each row.

#include "tests/bench/window/bench.h"

#include "core/base/format.h"
#include "tests/support/eventually.h"

namespace shoal::bench {
namespace {

/// Beats whenever the event loop turns, and keeps the longest time between two beats.
class Pulse {
public:
    Pulse() {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { beat(); });
        m_timer.start(2ms);
    }

    void beat() {
        const Instant now = Clock::now();
        const Milliseconds cpu = cpuTimeOf(CLOCK_THREAD_CPUTIME_ID);
        stall = std::max<Milliseconds>(stall, now - std::exchange(m_last, now));
        busy = std::max(busy, cpu - std::exchange(m_lastCpu, cpu));
    }

    Milliseconds stall{};
    /// By the thread's CPU time, which other programs do not lengthen.
    Milliseconds busy{};

private:
    QTimer m_timer;
    Instant m_last = Clock::now();
    Milliseconds m_lastCpu = cpuTimeOf(CLOCK_THREAD_CPUTIME_ID);
};

std::string textOf(Milliseconds time) {
    return time >= 1s ? fmt::format("{:.1f} s", time.count() / 1000)
                      : fmt::format("{:.{}f} ms", time.count(), time < 10ms ? 1 : 0);
}

} // namespace

Milliseconds cpuTimeOf(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void runEventsFor(Duration time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

bool TimedApplication::notify(QObject* receiver, QEvent* event) {
    if (QThread::currentThread() != thread() || m_isTiming)
        return QApplication::notify(receiver, event);
    m_isTiming = true;
    const Instant start = Clock::now();
    const bool isHandled = QApplication::notify(receiver, event);
    m_frames.back() += Clock::now() - start;
    m_isTiming = false;
    return isHandled;
}

void Bench::printHeading() {
    fmt::print("\n| What | Size | Time | CPU time | Longest stall | Longest stall in CPU time |\n"
               "|---|--:|--:|--:|--:|--:|\n");
}

QString Bench::fileWith(const QString& name, std::string_view bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        qFatal("Cannot write %s.", qPrintable(file.fileName()));
    return file.fileName();
}

void Bench::open() {
    m_desk = std::make_unique<testing::Desk>(m_folder.path(), QSize(1920, 1080));
    QCoreApplication::processEvents();
}

void Bench::time(std::string_view what, const std::function<void()>& work) const {
    timeEach(what, 1, [&](int) { work(); });
}

void Bench::timeEach(std::string_view what, int steps, const std::function<void(int)>& work) const {
    Pulse pulse;
    const Instant start = Clock::now();
    const Milliseconds cpuBefore = cpuTimeOf(CLOCK_PROCESS_CPUTIME_ID);
    for (int step = 0; step < steps; ++step) {
        work(step);
        // The first turn lays out, and the second paints.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        pulse.beat();
    }
    const Milliseconds took = Clock::now() - start;
    const Milliseconds cpu = cpuTimeOf(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore;
    runEventsFor(250ms); // What a throttle has put off may stall the window too.
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", what, m_size, textOf(took / steps), textOf(cpu / steps),
               textOf(pulse.stall), textOf(pulse.busy));
    std::ignore = std::fflush(stdout);
    if (const QString folder = qEnvironmentVariable("SHOAL_PICTURES"); m_desk && !folder.isEmpty())
        m_desk->window().grab().save(QString::fromStdString(fmt::format("{}/{} {}.png", folder, what, m_size)));
}

void Bench::await(const std::function<bool()>& holds) {
    if (!testing::eventually(std::cref(holds), 5min))
        qFatal("The window does not get there.");
}

} // namespace shoal::bench

int main(int argc, char** argv) {
    using namespace shoal::bench;
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qunsetenv("EB_LIVEFEED_TOKEN");
    TimedApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<QString, void (*)()>> sections{
        {"start", start}, {"recordings", recordings}, {"pgn", pgn},      {"game", game}, {"engines", engines},
        {"play", play},   {"analyse", analyse},       {"donate", donate}};

    if (wanted != QStringList{"live"})
        Bench::printHeading();
    for (const auto& [name, run] : sections) {
        if (wanted.empty() || wanted.contains(name))
            run();
    }
    if (wanted.empty() || wanted.contains("live"))
        live(application);
}
