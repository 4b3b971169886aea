#include "core/host/sleep_guard.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace shoal::host {
namespace {

constexpr auto logindService = "org.freedesktop.login1";
constexpr auto logindPath = "/org/freedesktop/login1";
constexpr auto logindManager = "org.freedesktop.login1.Manager";

} // namespace

SleepGuard::SleepGuard() {
    QDBusConnection::systemBus().connect(logindService, logindPath, logindManager, "PrepareForSleep", this,
                                         SLOT(prepareForSleep(bool)));
    delaySleep();
}

void SleepGuard::allowSleep() {
    delete std::exchange(m_delay, nullptr);
}

void SleepGuard::prepareForSleep(bool isStarting) {
    m_isFallingAsleep = isStarting;
    if (!isStarting)
        delaySleep();
    emit changed();
}

void SleepGuard::delaySleep() {
    allowSleep();
    QDBusMessage call = QDBusMessage::createMethodCall(logindService, logindPath, logindManager, "Inhibit");
    call << "sleep" << "Shoal" << "Handing jobs back to the server" << "delay";
    m_delay = new QDBusPendingCallWatcher(QDBusConnection::systemBus().asyncCall(call), this);
}

} // namespace shoal::host
