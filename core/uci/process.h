#pragma once

#include "core/base/mailbox.h"
#include "core/base/result.h"
#include "core/uci/command.h"
#include "core/uci/fault.h"
#include "core/uci/lifeline.h"

#include <memory>

namespace shoal::uci {

/// A child process as lines in and out. After its first fault it is dead, and every read gives that fault.
class Process {
public:
    /// More output than this is a flood; each command starts the second anew. A real engine stays far below each limit.
    static constexpr std::size_t maxLineBytes = 1 << 20;
    static constexpr std::size_t maxLinesPerSecond = 50'000;
    static constexpr std::size_t maxBytesPerSecond = 32 << 20;
    static constexpr std::size_t maxUnreadBytes = 16 << 20;

    explicit Process(const Command& command);
    ~Process();

    bool isAlive() const { return !m_fault; }

    /// Sends one line. Control characters become spaces, so no text can turn into a second command.
    void send(std::string line);

    /// The next line that is not blank, as valid UTF-8. At the deadline the process is killed as stalled;
    /// `awaited` names what it owed.
    QCoro::Task<Result<std::string, Fault>> readLine(Instant deadline, std::string_view awaited);

    void kill(Fault::Kind kind, std::string what);

private:
    void readOutput();
    void takeLine(std::string_view line);
    void onFinished();

    struct Traffic {
        Instant start;
        std::size_t lines = 0;
        std::size_t bytes = 0;
    };

    std::unique_ptr<QProcess> m_process;
    Lifeline m_lifeline;
    std::string m_unfinishedLine;
    Mailbox<std::string> m_lines;
    std::size_t m_unreadBytes = 0;
    std::deque<std::string> m_lastWords;
    Traffic m_thisSecond;
    std::optional<Fault> m_fault;
};

} // namespace shoal::uci
