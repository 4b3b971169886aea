#pragma once

#include "core/base/backoff.h"
#include "core/base/task_group.h"
#include "core/fishnet/settings.h"
#include "core/supply/downloader.h"

namespace shoal::fishnet {

/// Gets the NNUE network of each variant that the worker meets, and keeps it current. No job waits for one.
class NetworkSupply {
public:
    static constexpr qint64 mostBytes = 512 << 20;

    NetworkSupply(const Settings& settings, supply::ProgressSink progress, std::function<void()> onInstalled);

    /// The order is one that the engine has carried out. A network must load for it before it is installed.
    void provideFor(analysis::Order order);
    void stop();
    /// Await it after `stop()`, before destroying the supply.
    QCoro::Task<> settle() { return m_tasks.join(); }

private:
    QCoro::Task<> work();
    QCoro::Task<> relist();
    /// Gives the time at which to look at this edition again.
    QCoro::Task<Instant> install(supply::Asset network, analysis::Order sample);
    QCoro::Task<Result<void, analysis::Refusal>> tryOut(analysis::Order sample);

    const Settings& m_settings;
    supply::Downloader m_downloader;
    std::function<void()> m_onInstalled;
    std::deque<analysis::Order> m_wanted;
    supply::Release m_release;
    Instant m_listDue = Instant::min();
    /// By edition.
    std::map<std::string, Instant> m_due;
    Backoff m_backoff;
    std::optional<analysis::Searcher> m_trial;
    bool m_isStopped = false;
    TaskGroup m_tasks;
};

} // namespace shoal::fishnet
