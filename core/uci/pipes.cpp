#include "core/uci/pipes.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace shoal::uci {
namespace {

constexpr std::size_t pipeBytes = 64 << 10;

} // namespace

Pipes::Pipes(std::function<void()> whenReadable) : m_buffer(pipeBytes) {
    // Without descriptors for these pipes QProcess has none for its own, and reports that.
    if (pipe2(m_input.data(), O_CLOEXEC) != 0 || pipe2(m_output.data(), O_CLOEXEC) != 0)
        return;
    fcntl(m_input[1], F_SETFL, O_NONBLOCK);
    m_writable.setSocket(m_input[1]);
    m_readable.setSocket(m_output[0]);
    m_readable.setEnabled(true);
    QObject::connect(&m_readable, &QSocketNotifier::activated, std::move(whenReadable));
    QObject::connect(&m_writable, &QSocketNotifier::activated, [this] { write(std::exchange(m_unsent, {})); });
}

Pipes::~Pipes() {
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    for (const int end : {m_input[0], m_input[1], m_output[0], m_output[1]}) {
        if (end >= 0)
            close(end);
    }
}

void Pipes::connectChild() const {
    dup2(m_input[0], STDIN_FILENO);
    dup2(m_output[1], STDOUT_FILENO);
    dup2(m_output[1], STDERR_FILENO);
}

void Pipes::releaseChild() {
    if (m_output[1] >= 0)
        close(std::exchange(m_output[1], -1));
}

void Pipes::write(std::string_view bytes) {
    if (m_unsent.empty())
        bytes.remove_prefix(std::max<ssize_t>(::write(m_input[1], bytes.data(), bytes.size()), 0));
    m_unsent.append(bytes);
    m_writable.setEnabled(!m_unsent.empty());
}

bool Pipes::read(std::string& bytes, Instant deadline) {
    pollfd output{.fd = m_output[0], .events = POLLIN};
    const Duration wait = std::max(std::chrono::ceil<Duration>(deadline - Clock::now()), 0ms);
    if (hasEnded() || poll(&output, 1, static_cast<int>(wait.count())) <= 0)
        return false;
    const ssize_t size = ::read(output.fd, m_buffer.data(), m_buffer.size());
    if (size > 0)
        bytes.append(m_buffer.data(), size);
    else
        m_readable.setEnabled(false);
    return size > 0;
}

} // namespace shoal::uci
