#pragma once

#include "core/donation/history_keeper.h"
#include "core/events/event.h"
#include "core/fishnet/settings.h"
#include "core/fishnet/stoppage.h"
#include "core/supply/progress.h"

#include <QObject>

namespace shoal::donation {

class Lookout;

/// Runs a fishnet worker on a thread of its own, as a good guest, and keeps what it has told. Every call returns at
/// once. To keep cores free of it, hold a `host::CoreClaim`.
class Donor : public QObject {
    Q_OBJECT

public:
    /// The history is kept in the data folder.
    explicit Donor(const QString& dataFolder, host::Computer computer = host::Computer());
    /// Hands the jobs back, and waits for that.
    ~Donor() override;

    /// Does nothing while it is at work.
    void start(const fishnet::Settings& settings);
    /// Takes over the cores, the hash and the courtesy while it is at work. The rest waits for the next start.
    void adjust(const fishnet::Settings& settings);
    /// Takes no more jobs, and ends when those in hand are done.
    void finish();
    /// Hands the jobs back, and ends.
    void stop();

    bool isAtWork() const { return m_shift != nullptr; }
    /// Its totals and recent jobs last from one start to the next. Its status has the cores in use.
    const state::Worker& worker() const { return m_worker; }
    /// Why it takes no jobs for now.
    std::optional<fishnet::Rest> rest() const;
    /// The engine or the network that is on its way.
    const std::optional<supply::Progress>& download() const { return m_download; }
    /// Why it works without a download that it wanted, until another begins.
    const std::string& setback() const { return m_setback; }
    /// What ended it against its will, until the next start.
    const std::optional<fishnet::Stoppage>& stoppage() const { return m_stoppage; }
    const History& history() const { return m_keeper.history(); }

    /// How long a job has been in hand.
    Duration ageOf(const state::Job& job) const { return timeAtWork() - job.startedAt; }
    Duration timeAtWork() const;

signals:
    void changed();
    /// After `worker()` and `history()` have taken it in.
    void told(const shoal::events::Event& event);
    /// It is no longer at work. See `stoppage()`.
    void ended();

private:
    class Shift;

    void take(const events::Event& event);
    void passOnAllowance();
    void allowSleepOnceIdle();
    void endShift();

    host::Computer m_computer;
    /// Its clock is the time at work.
    state::Worker m_worker;
    std::optional<supply::Progress> m_download;
    std::string m_setback;
    std::optional<fishnet::Stoppage> m_stoppage;
    HistoryKeeper m_keeper;
    std::unique_ptr<Lookout> m_lookout;
    std::unique_ptr<Shift> m_shift;
    Duration m_earlierShifts{};
};

} // namespace shoal::donation
