#include "app/cli/match_steward.h"

#include "core/base/log.h"
#include "core/base/stop_signals.h"
#include "core/tournament/options.h"

namespace shoal::cli {

using tournament::Tournament;

Result<tournament::Conclusion> MatchSteward::conduct(Tournament& run) {
    const StopSignals requests;
    // A process that stood still in the middle of a search would find that the engine had lost on time.
    StopSignals::deferSuspension();
    QObject::connect(&requests, &StopSignals::interrupted, [&] { run.stop(); });
    QObject::connect(&requests, &StopSignals::terminated, [&] { run.stop(); });
    QObject::connect(&requests, &StopSignals::suspensionAsked, [&] { pause(run); });
    QObject::connect(&requests, &StopSignals::continued, [&] { proceed(run); });
    m_suspension.setSingleShot(true);
    m_suspension.callOnTimeout(&requests, [&] {
        m_claim.reset();
        StopSignals::suspend();
    });
    return QCoro::waitFor(run.run());
}

void MatchSteward::began(const tournament::Progress& progress) {
    m_cores = progress.settings.concurrency * tournament::threadsPerGame(progress.settings, progress.identities);
    m_claim.emplace(m_cores);
    MatchConsole::began(progress);
    suspendOnceIdle();
}

void MatchSteward::gameStarted(const setup::Fixture& fixture, int totalGames) {
    ++m_runningGames;
    MatchConsole::gameStarted(fixture, totalGames);
}

void MatchSteward::gameEnded(const tournament::PlayedGame& game, bool isKept) {
    --m_runningGames;
    MatchConsole::gameEnded(game, isKept);
    suspendOnceIdle();
}

void MatchSteward::ending() {
    m_isEnding = true;
    m_suspension.stop();
}

void MatchSteward::pause(Tournament& run) {
    log::info("Pausing once the running games are over. Then fg goes on. Ctrl-C would drop them.");
    m_isPausing = true;
    run.limitBoards(0);
    suspendOnceIdle();
}

void MatchSteward::proceed(Tournament& run) {
    m_isPausing = false;
    m_suspension.stop();
    if (!m_claim && m_cores > 0)
        m_claim.emplace(m_cores);
    run.limitBoards(run.settings().concurrency);
}

void MatchSteward::suspendOnceIdle() {
    constexpr Duration lastResultToHub = 500ms;
    if (m_isPausing && !m_isEnding && m_cores > 0 && m_runningGames == 0)
        m_suspension.start(lastResultToHub);
}

} // namespace shoal::cli
