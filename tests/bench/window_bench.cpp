// Measures the real window, fed through its listener. It needs a display of 1920 by 1080:
//     xvfb-run -a -s '-screen 0 1920x1080x24' build/tests/bench/window_bench [SECONDS A ROW] [BOARDS]

#include "core/base/format.h"
#include "core/hub/address.h"
#include "tests/support/feeds.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTimer>

#include <thread>

namespace shoal::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int batchesPerSecond = 125;
constexpr Duration warmUp = 2s;

Milliseconds cpuTimeOf(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Times all that the window's thread does from one of the viewer's frames to the next, waits for the display too.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || m_isTiming)
            return QApplication::notify(receiver, event);
        m_isTiming = true;
        const Instant start = Clock::now();
        const bool isHandled = QApplication::notify(receiver, event);
        m_frames.back() += Clock::now() - start;
        m_isTiming = false;
        return isHandled;
    }

    void beginFrame() { m_frames.emplace_back(); }
    std::vector<Milliseconds> takeFrames() { return std::exchange(m_frames, {Milliseconds()}); }

private:
    bool m_isTiming = false;
    std::vector<Milliseconds> m_frames{Milliseconds()};
};

/// Posts games at a steady rate, on a thread of its own. About half of the events are moves.
class Feeder {
public:
    Feeder(int boards, int eventsPerSecond, Duration length) : m_eventsPerSecond(eventsPerSecond) {
        constexpr int fewestEventsOfGame = 80;
        const auto gamesOfBoard = static_cast<int>(toSeconds(length) * eventsPerSecond / boards / fewestEventsOfGame);
        const testing::Feed feed = testing::makeFeed(
            {.engines = 8, .games = boards * (gamesOfBoard + 1), .boards = boards, .longestGame = 80});
        for (const events::Event& event : feed.events)
            m_lines.push_back(testing::toNdjson({&event, 1}));
    }

    void start(quint16 port) {
        m_thread = std::jthread([this, port](const std::stop_token& stop) { post(port, stop); });
    }

    std::size_t sent() const { return m_sent; }
    bool hasEnded() const { return m_sent == m_lines.size(); }
    Milliseconds cpuTime() const { return Milliseconds(m_cpuTime.load()); }

private:
    void post(quint16 port, const std::stop_token& stop) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        const Instant start = Clock::now();
        for (int batch = 1; !stop.stop_requested() && !hasEnded(); ++batch) {
            std::this_thread::sleep_until(start + batch * Duration(1s) / batchesPerSecond);
            const std::size_t end = std::min<std::size_t>(m_lines.size(), batch * m_eventsPerSecond / batchesPerSecond);
            const std::string body = fmt::to_string(fmt::join(m_lines.begin() + sent(), m_lines.begin() + end, ""));
            socket.write(fmt::format("POST {} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {}\r\n\r\n{}",
                                     hub::route::post, body.size(), body)
                             .c_str());
            if (!socket.waitForReadyRead() || socket.readAll().contains("error"))
                qFatal("The window does not take the feed.");
            m_sent = end;
            m_cpuTime = cpuTimeOf(CLOCK_THREAD_CPUTIME_ID).count();
        }
    }

    std::vector<std::string> m_lines;
    int m_eventsPerSecond;
    std::atomic<std::size_t> m_sent = 0;
    std::atomic<double> m_cpuTime = 0;
    std::jthread m_thread;
};

void runEventsFor(Duration time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

enum class Posture : std::uint8_t { Live, Paused, Minimised, Idle };

class Trial {
public:
    Trial(TimedApplication& application, int boards, Posture posture, Duration length)
        : m_application(application),
          m_length(length),
          m_feeder(boards, std::max(5000 * boards / 256, batchesPerSecond),
                   posture == Posture::Idle ? 0ms : warmUp + length) {
        // This comes before the window's own connections, so the work of a frame is booked to that frame.
        QObject::connect(&m_backing.viewer, &studio::Viewer::changed, &application,
                         [&application] { application.beginFrame(); });
        m_window.emplace(m_backing);
        m_window->setGeometry(0, 0, 1920, 1080);
        m_window->show();
        m_backing.viewer.listen("127.0.0.1:0");
        while (m_backing.viewer.frame().inputs.empty())
            runEventsFor(10ms);
        m_feeder.start(hub::ListenAddress::parse(m_backing.viewer.frame().inputs[0].name.c_str()).value().port);

        runEventsFor(warmUp / 2);
        if (posture == Posture::Paused)
            m_backing.viewer.pause();
        if (posture == Posture::Minimised)
            m_window->showMinimized();
        while (posture == Posture::Idle && !m_feeder.hasEnded())
            runEventsFor(100ms);
        runEventsFor(warmUp / 2);
    }

    void measure(const std::string& name, bool timesFrames) {
        const auto ownCpuTime = [this] { return cpuTimeOf(CLOCK_PROCESS_CPUTIME_ID) - m_feeder.cpuTime(); };
        const Milliseconds cpuBefore = ownCpuTime();
        const std::size_t sentBefore = m_feeder.sent();
        m_application.takeFrames();
        runEventsFor(m_length);
        fmt::print("| {} | {:.0f} | {:.1f}% | {} |\n", name,
                   static_cast<double>(m_feeder.sent() - sentBefore) / toSeconds(m_length),
                   100 * ((ownCpuTime() - cpuBefore) / m_length),
                   timesFrames ? describe(m_application.takeFrames()) : "| | | |");
    }

private:
    std::string describe(std::vector<Milliseconds> frames) const {
        constexpr Milliseconds budget(1000.0 / 60);
        std::ranges::sort(frames);
        const auto count = static_cast<double>(frames.size());
        const auto inBudget = static_cast<double>(std::ranges::upper_bound(frames, budget) - frames.begin());
        return fmt::format("{:.1f} | {:.1f} ms | {:.1f} ms | {:.1f} ms | {:.1f}%", count / toSeconds(m_length),
                           frames[frames.size() / 2].count(), frames[frames.size() * 99 / 100].count(),
                           frames.back().count(), 100 * inBudget / count);
    }

    TimedApplication& m_application;
    Duration m_length;
    QTemporaryDir m_folder;
    ui::Backing m_backing{m_folder.path(), m_folder.path(), ui::Scheme::Dark};
    std::optional<ui::MainWindow> m_window;
    Feeder m_feeder;
};

} // namespace
} // namespace shoal::bench

int main(int argc, char** argv) {
    using namespace shoal;
    using bench::Posture;
    qunsetenv("EB_LIVEFEED_TOKEN");
    bench::TimedApplication application(argc, argv);
    const Duration length = 1s * std::max(QApplication::arguments().value(1, "10").toInt(), 1);
    const int only = QApplication::arguments().value(2).toInt();

    fmt::print("| Window | Events/s | CPU | Frames/s | Median | 99th percentile | Worst | Within 16.7 ms |\n"
               "|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const int boards : only > 0 ? std::vector{only} : std::vector{1, 16, 64, 256})
        bench::Trial(application, boards, Posture::Live, length).measure(fmt::format("{} live", boards), true);
    if (only > 0)
        return 0;
    bench::Trial(application, 256, Posture::Paused, length).measure("256, paused", false);
    bench::Trial(application, 256, Posture::Minimised, length).measure("256, minimised", false);
    bench::Trial(application, 256, Posture::Idle, length).measure("256, all games over", false);
}
