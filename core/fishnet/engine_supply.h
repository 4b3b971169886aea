#pragma once

#include "core/analysis/pool.h"
#include "core/base/backoff.h"
#include "core/fishnet/settings.h"
#include "core/supply/downloader.h"

namespace shoal::fishnet {

/// Gets the fastest build of Fairy-Stockfish that runs here, and keeps it current.
/// A build takes its place in the engines' folder only after it has passed the fitness test.
class EngineSupply {
public:
    static constexpr qint64 mostBytes = 128 << 20;

    struct Lack {
        std::string message;
        /// True if a later try may fare better.
        bool mayPass = false;
    };

    EngineSupply(const Settings& settings, supply::ProgressSink progress);

    /// The first fit engine of: those in the folder, the release's, and an installed one.
    QCoro::Task<Result<uci::Command, Lack>> obtain();
    /// Looks for a newer one now and then until it is stopped, and announces each that is ready.
    QCoro::Task<> keepCurrent(std::function<void(uci::Command)> announce);
    void stop();

private:
    /// Gives true if `m_engine` is now another.
    QCoro::Task<Result<bool, Lack>> update();
    /// A build that is unfit is no failure: it is noted in `m_unfit`.
    QCoro::Task<Result<>> install(supply::Asset build, bool isHeld);
    QCoro::Task<Result<>> tryOut(QString program);
    uci::Command commandOf(const QString& program) const;

    const Settings& m_settings;
    supply::Downloader m_downloader;
    QString m_engine;
    Instant m_due = Instant::min();
    Backoff m_backoff;
    /// Why each edition failed its test, so that it is not downloaded again.
    std::map<std::string, std::string> m_unfit;
    analysis::Pool* m_trial = nullptr;
    bool m_isStopped = false;
    Condition m_changed;
    TaskGroup m_closings;
};

} // namespace shoal::fishnet
