#pragma once

#include "tests/ui/desk.h"

namespace shoal::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds cpuTimeOf(clockid_t clock);
void runEventsFor(Duration time);

/// Times all that the window's thread does from one of the viewer's frames to the next, waits for the display too.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    void beginFrame() { m_frames.emplace_back(); }
    std::vector<Milliseconds> takeFrames() { return std::exchange(m_frames, {Milliseconds()}); }

private:
    bool m_isTiming = false;
    std::vector<Milliseconds> m_frames{Milliseconds()};
};

/// A window that fills the screen, in a folder of its own.
class Bench {
public:
    /// The size is named in each row.
    explicit Bench(std::string size) : m_size(std::move(size)) {}

    static void printHeading();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString fileWith(const QString& name, std::string_view bytes) const;
    void open();
    void close() { m_desk.reset(); }
    testing::Desk* operator->() const { return m_desk.get(); }
    const studio::Frame& frame() const { return m_desk->backing().viewer.frame(); }

    /// Prints a row with the time until the work is done and painted, and the longest stall of the window's thread.
    void time(std::string_view what, const std::function<void()>& work) const;
    /// The same for each of so many steps, each of which is painted.
    void timeEach(std::string_view what, int steps, const std::function<void(int step)>& work) const;

    static void await(const std::function<bool()>& holds);

private:
    std::string m_size;
    QTemporaryDir m_folder;
    std::unique_ptr<testing::Desk> m_desk;
};

void live(TimedApplication& application);

void start();
void recordings();
void pgn();
void game();
void engines();
void play();
void analyse();
void donate();

} // namespace shoal::bench
