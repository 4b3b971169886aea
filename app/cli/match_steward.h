#pragma once

#include "app/cli/match_console.h"
#include "core/host/core_claim.h"
#include "core/tournament/tournament.h"

#include <QTimer>

namespace shoal::cli {

/// Looks after a run in a terminal. It obeys Ctrl-C and Ctrl-Z, and has a worker on this computer make room.
class MatchSteward : public MatchConsole {
public:
    /// Plays a tournament that has this as its observer.
    Result<tournament::Conclusion> conduct(tournament::Tournament& run);

    void began(const tournament::Progress& progress) override;
    void gameStarted(const setup::Fixture& fixture, int totalGames) override;
    void gameEnded(const tournament::PlayedGame& game, bool isKept) override;
    void ending() override;

private:
    void pause(tournament::Tournament& run);
    void proceed(tournament::Tournament& run);
    void suspendOnceIdle();

    /// 0 until the run has passed its checks.
    int m_cores = 0;
    std::optional<host::CoreClaim> m_claim;
    int m_runningGames = 0;
    bool m_isPausing = false;
    bool m_isEnding = false;
    QTimer m_suspension;
};

} // namespace shoal::cli
