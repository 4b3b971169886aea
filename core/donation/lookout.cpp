#include "core/donation/lookout.h"

#include "core/fishnet/share.h"
#include "core/host/core_claim.h"

namespace shoal::donation {

Lookout::Lookout(host::Computer computer, int cores, const fishnet::Courtesy& courtesy)
    : m_computer(std::move(computer)), m_cores(cores), m_courtesy(courtesy) {
    const host::Capacity capacity = m_computer.capacity();
    m_readings.cpus = capacity.cpus;
    m_readings.usableCpus = fishnet::allCores(capacity);

    if (QDir().mkpath(host::CoreClaim::folder()))
        m_claims.addPath(host::CoreClaim::folder());
    connect(&m_claims, &QFileSystemWatcher::directoryChanged, this, &Lookout::look);
    connect(&m_sleep, &host::SleepGuard::changed, this, &Lookout::look);
    m_beat.callOnTimeout(this, [this] {
        measureLoad();
        look();
    });
    m_beat.start(2s);
    look();
}

void Lookout::offer(int cores, const fishnet::Courtesy& courtesy) {
    m_cores = cores;
    m_courtesy = courtesy;
    look();
}

void Lookout::measureLoad() {
    const host::CpuTimes times = m_courtesy.givesWay ? m_computer.cpuTimes() : host::CpuTimes();
    m_readings.busyCpus = times.busySince(std::exchange(m_cpuTimes, times));
}

void Lookout::look() {
    m_readings.timeOfDay = QTime::currentTime();
    m_readings.claimedCores = host::CoreClaim::total();
    m_readings.isOnBattery = m_courtesy.pausesOnBattery && m_computer.isOnBattery();
    m_readings.isFallingAsleep = m_sleep.isFallingAsleep();
    const fishnet::Allowance allowance = m_policy.decide(m_courtesy, m_cores, m_readings, Clock::now());
    if (std::exchange(m_allowance, allowance) != allowance)
        emit changed();
}

} // namespace shoal::donation
