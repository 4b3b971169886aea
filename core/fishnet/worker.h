#pragma once

#include "core/fishnet/engine_supply.h"
#include "core/fishnet/errand.h"
#include "core/fishnet/poll_policy.h"
#include "core/fishnet/stoppage.h"

namespace shoal::fishnet {

/// A fishnet worker: one poller and one pool of engines. It tells all that it does as events.
class Worker {
public:
    /// Any reply may bring a job, asked for or not. One past this many is left to expire.
    static constexpr std::size_t mostJobsInHand = 256;

    Worker(Settings settings, events::Sink sink, const supply::ProgressSink& progress = [](const auto&) {});

    /// Works until told to end. Await it before destroying the worker.
    QCoro::Task<Result<void, Stoppage>> run();
    /// Takes no more jobs, and ends when those in hand are done.
    void finish();
    /// Hands the jobs back, and ends.
    void stop();

    /// Takes effect at once. A worker that rests asks for no jobs, and ends its engines when those in hand are done.
    /// Its status is then `Running`, with the reason as its `rest`.
    void allow(Allowance allowance);
    /// Takes over the hash of those engines, and whether they borrow cores.
    void setMemory(const analysis::EngineSpecs& wanted);

private:
    enum class Mode : std::uint8_t { Working, Finishing, Stopping };

    QCoro::Task<Result<>> getReady();
    QCoro::Task<Result<>> obtainEngine();
    void describeEngines();
    QCoro::Task<> poll();
    void renewEngine();
    QCoro::Task<> ask();
    Load load() const;
    bool hasHadItsGames() const { return m_quota.opensAt(m_allowance.gamesPerHour) > Clock::now(); }
    std::optional<Rest> rest() const;

    void onReply(Route route, const net::Reply& reply);
    void onRefusal(Route route, const net::Reply& reply);
    bool take(Route route, Offer offer);
    QCoro::Task<> see(JobId id, std::shared_ptr<Errand> errand);

    void giveUp(Stoppage::Kind kind, std::string message);
    void announce(events::WorkerPhase phase, std::string problem = {}, std::optional<Rest> reason = {});
    std::string serverName() const { return serverNameOf(m_settings.endpoint); }

    Settings m_settings;
    events::Sink m_sink;
    Server m_server;
    analysis::Pool m_pool;
    PollPolicy m_policy;
    EngineSupply m_engines;
    NetworkSupply m_networks;

    Mode m_mode = Mode::Working;
    Allowance m_allowance;
    GameQuota m_quota;
    /// It waits for a moment without jobs, so that no job has two engines' answers.
    std::optional<uci::Command> m_newEngine;
    std::optional<events::WorkerStatus> m_status;
    std::optional<Stoppage> m_stoppage;
    bool m_keyAccepted = false;

    std::map<JobId, std::shared_ptr<Errand>> m_errands;
    std::deque<JobId> m_handedBack;
    Condition m_changed;
    TaskGroup m_tasks;
};

} // namespace shoal::fishnet
