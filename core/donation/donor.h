#pragma once

#include "core/events/event.h"
#include "core/fishnet/settings.h"
#include "core/state/worker.h"

#include <QObject>

namespace shoal::donation {

/// Runs a fishnet worker on a thread of its own, and keeps what it has told. Every call returns at once.
class Donor : public QObject {
    Q_OBJECT

public:
    Donor();
    /// Hands the jobs back, and waits for that.
    ~Donor() override;

    /// Does nothing while it is at work.
    void start(const fishnet::Settings& settings);
    /// Takes no more jobs, and ends when those in hand are done.
    void finish();
    /// Hands the jobs back, and ends.
    void stop();

    bool isAtWork() const { return m_shift != nullptr; }
    /// Its totals and recent jobs last from one start to the next.
    const state::Worker& worker() const { return m_worker; }
    /// How long a job has been in hand.
    Duration ageOf(const state::Job& job) const { return timeAtWork() - job.startedAt; }
    Duration timeAtWork() const;

signals:
    void changed();

private:
    class Shift;

    void take(const events::Event& event);
    void endShift();

    /// Its clock is the time at work.
    state::Worker m_worker;
    std::unique_ptr<Shift> m_shift;
    Duration m_earlierShifts{};
};

} // namespace shoal::donation
