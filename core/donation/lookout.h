#pragma once

#include "core/fishnet/courtesy.h"
#include "core/host/computer.h"
#include "core/host/sleep_guard.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace shoal::donation {

/// Watches the computer, and says how much of it the worker may have.
class Lookout : public QObject {
    Q_OBJECT

public:
    Lookout(host::Computer computer, int cores, const fishnet::Courtesy& courtesy);

    const fishnet::Allowance& allowance() const { return m_allowance; }
    void offer(int cores, const fishnet::Courtesy& courtesy);
    /// Once the worker has handed its jobs back.
    void allowSleep() { m_sleep.allowSleep(); }

signals:
    void changed();

private:
    void measureLoad();
    void look();

    host::Computer m_computer;
    int m_cores;
    fishnet::Courtesy m_courtesy;
    host::CpuTimes m_cpuTimes;
    fishnet::Readings m_readings;
    fishnet::CourtesyPolicy m_policy;
    fishnet::Allowance m_allowance;
    host::SleepGuard m_sleep;
    QFileSystemWatcher m_claims;
    QTimer m_beat;
};

} // namespace shoal::donation
