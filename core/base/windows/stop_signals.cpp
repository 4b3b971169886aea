#include "core/base/stop_signals.h"

#include <windows.h>

#include <mutex>

namespace shoal {
namespace {

std::mutex listenerMutex;
StopSignals* listener = nullptr;

bool passToEventLoop(void (StopSignals::*signal)()) {
    const std::scoped_lock lock(listenerMutex);
    return listener && QMetaObject::invokeMethod(listener, signal, Qt::QueuedConnection);
}

/// Windows calls it on a thread of its own.
BOOL WINAPI hearConsole(DWORD event) {
    if (!passToEventLoop(event == CTRL_C_EVENT ? &StopSignals::interrupted : &StopSignals::terminated))
        return FALSE;
    // After any other event the process is ended as soon as this returns, and else five seconds later.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

StopSignals::StopSignals() {
    [[maybe_unused]] static const BOOL registered = SetConsoleCtrlHandler(hearConsole, TRUE);
    const std::scoped_lock lock(listenerMutex);
    listener = this;
}

StopSignals::~StopSignals() {
    const std::scoped_lock lock(listenerMutex);
    listener = nullptr;
}

void StopSignals::deferSuspension() {}

void StopSignals::suspend() {}

} // namespace shoal
