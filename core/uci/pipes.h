#pragma once

#include "core/base/time.h"

#include <QSocketNotifier>

#include <array>
#include <functional>

namespace shoal::uci {

/// The input and output of a child process. QProcess has its own, but they write only at the next turn of the event
/// loop, and cost a match a third of its time.
class Pipes {
public:
    /// The handler is called from the event loop when `read` has something to say.
    explicit Pipes(std::function<void()> whenReadable);
    ~Pipes();
    Q_DISABLE_COPY_MOVE(Pipes)

    /// In the child, between fork and exec.
    void connectChild() const;
    /// In the parent, once the child has its ends.
    void releaseChild();

    /// Never waits. What the child is not ready for goes out later.
    void write(std::string_view bytes);
    /// Appends what the child has written. False if nothing came by the deadline, or ever will.
    bool read(std::string& bytes, Instant deadline);
    /// The child has closed its output.
    bool hasEnded() const { return !m_readable.isEnabled(); }

private:
    /// The reading end and the writing end. Shoal keeps both of the child's input, and so never gets a SIGPIPE.
    std::array<int, 2> m_input{-1, -1};
    std::array<int, 2> m_output{-1, -1};
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    std::string m_unsent;
    std::vector<char> m_buffer;
};

} // namespace shoal::uci
