#pragma once

#include "core/fishnet/errand.h"
#include "core/fishnet/poll_policy.h"

namespace shoal::fishnet {

/// What ends a worker against its will, with the cause and the fix in one line.
struct Stoppage {
    enum class Kind : std::uint8_t { Configuration, Upgrade };

    Kind kind = Kind::Configuration;
    std::string message;
};

/// A fishnet worker: one poller and one pool of engines. It tells all that it does as events.
class Worker {
public:
    Worker(Settings settings, events::Sink sink);

    /// Works until told to end. Await it before destroying the worker.
    QCoro::Task<Result<void, Stoppage>> run();
    /// Takes no more jobs, and ends when those in hand are done.
    void finish();
    /// Hands the jobs back, and ends.
    void stop();

private:
    enum class Mode : std::uint8_t { Working, Finishing, Stopping };

    QCoro::Task<Result<>> getReady();
    QCoro::Task<> poll();
    Load load() const;

    void onReply(Route route, const net::Reply& reply);
    void onRefusal(Route route, const net::Reply& reply);
    bool take(Route route, Offer offer);
    QCoro::Task<> see(JobId id, std::shared_ptr<Errand> errand);

    void giveUp(Stoppage::Kind kind, std::string message);
    void announce(events::WorkerPhase phase, std::string problem = {});
    std::string serverName() const;

    Settings m_settings;
    events::Sink m_sink;
    Server m_server;
    analysis::Pool m_pool;
    PollPolicy m_policy;

    Mode m_mode = Mode::Working;
    std::optional<events::WorkerStatus> m_status;
    std::optional<Stoppage> m_stoppage;
    bool m_keyAccepted = false;

    std::map<JobId, std::shared_ptr<Errand>> m_errands;
    std::deque<JobId> m_handedBack;
    Condition m_changed;
    TaskGroup m_tasks;
};

} // namespace shoal::fishnet
