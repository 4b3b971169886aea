#include "core/uci/lifeline.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <tuple>
#include <utility>

namespace shoal::uci {

Lifeline::Lifeline() {
    // Without descriptors for this pipe QProcess has none for its own, and reports that.
    std::ignore = pipe2(m_pipe.data(), O_CLOEXEC);
}

void Lifeline::holdInChild() const {
    const int held = m_pipe[0];
    setpgid(0, 0);
    fcntl(held, F_SETFD, 0);
    fcntl(held, F_SETOWN, -getpid());
    fcntl(held, F_SETSIG, SIGKILL);
    fcntl(held, F_SETFL, O_ASYNC);
}

void Lifeline::cut() {
    // The writing end goes first, while our copy of the other still keeps the signal armed.
    for (int* end : {&m_pipe[1], m_pipe.data()}) {
        if (*end >= 0)
            close(std::exchange(*end, -1));
    }
}

} // namespace shoal::uci
