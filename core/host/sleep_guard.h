#pragma once

#include <QObject>

class QDBusPendingCallWatcher;

namespace shoal::host {

/// Has logind wait a few seconds before the computer sleeps. Without logind it does nothing.
class SleepGuard : public QObject {
    Q_OBJECT

public:
    SleepGuard();

    /// True from the warning until the computer wakes.
    bool isFallingAsleep() const { return m_isFallingAsleep; }
    /// Answers the warning.
    void allowSleep();

signals:
    void changed();

private slots:
    void prepareForSleep(bool isStarting);

private:
    void delaySleep();

    bool m_isFallingAsleep = false;
    /// logind's reply holds a descriptor, and the delay lasts until that is closed.
    QDBusPendingCallWatcher* m_delay = nullptr;
};

} // namespace shoal::host
