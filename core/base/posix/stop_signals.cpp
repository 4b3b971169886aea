#include "core/base/stop_signals.h"

#include "core/base/posix/pipe.h"

#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace shoal {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array pausingSignals{SIGTSTP, SIGCONT};
std::array<int, 2> pipeEnds{-1, -1};

void passToEventLoop(int number) {
    const int savedErrno = errno;
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = write(pipeEnds[1], &byte, 1);
    errno = savedErrno;
}

} // namespace

StopSignals::StopSignals() {
    if (!openPipe(pipeEnds))
        qFatal("Shoal cannot make a pipe for signals");
    for (const int end : pipeEnds)
        fcntl(end, F_SETFL, O_NONBLOCK);
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        for (char number = 0; read(pipeEnds[0], &number, 1) == 1;) {
            switch (number) {
            case SIGINT: emit interrupted(); break;
            case SIGTSTP: emit suspensionAsked(); break;
            case SIGCONT: emit continued(); break;
            default: emit terminated();
            }
        }
    });
    for (const int number : endingSignals) {
        // nohup asks for SIGHUP to be ignored.
        if (std::signal(number, passToEventLoop) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
}

StopSignals::~StopSignals() {
    for (const int number : endingSignals)
        std::signal(number, SIG_DFL);
    for (const int number : pausingSignals)
        std::signal(number, SIG_DFL);
    qDeleteAll(findChildren<QSocketNotifier*>());
    for (const int end : pipeEnds)
        close(end);
}

void StopSignals::deferSuspension() {
    for (const int number : pausingSignals)
        std::signal(number, passToEventLoop);
}

void StopSignals::suspend() {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    deferSuspension();
    // A process that no shell could wake is not stopped, and so hears no SIGCONT.
    passToEventLoop(SIGCONT);
}

} // namespace shoal
