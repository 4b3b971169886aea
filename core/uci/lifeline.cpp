#include "core/uci/lifeline.h"

#include <QProcess>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace shoal::uci {

Lifeline::Lifeline(QProcess& process, bool isBackground) {
    // Without descriptors for this pipe QProcess has none for its own, and reports that.
    if (pipe2(m_pipe.data(), O_CLOEXEC) != 0)
        return;
    process.setChildProcessModifier([held = m_pipe[0], isBackground] {
        if (isBackground)
            setpriority(PRIO_PROCESS, 0, PRIO_MAX); // The disk priority follows from this one.
        setpgid(0, 0);
        fcntl(held, F_SETFD, 0);
        fcntl(held, F_SETOWN, -getpid());
        fcntl(held, F_SETSIG, SIGKILL);
        fcntl(held, F_SETFL, O_ASYNC);
    });
}

void Lifeline::cut() {
    // The writing end goes first, while our copy of the other still keeps the signal armed.
    for (int* end : {&m_pipe[1], m_pipe.data()}) {
        if (*end >= 0)
            close(std::exchange(*end, -1));
    }
}

} // namespace shoal::uci
