#pragma once

#include "core/setup/schedule.h"

namespace shoal::tournament {

struct PlayedGame;
class Scoreboard;

enum class Conclusion : std::uint8_t {
    Completed,
    /// The SPRT has reached a bound, here or in the hub's total.
    Decided,
    /// It can be resumed.
    Interrupted,
};

inline bool isComplete(const Result<Conclusion>& conclusion) {
    return conclusion && conclusion != Conclusion::Interrupted;
}

/// Something odd that does not stop the run.
struct Warning {
    std::string what;
    /// Such as the engine's line, the position and the moves.
    std::vector<std::string> details;
};

/// What there is to know of a run that has passed its checks. It lasts as long as the tournament.
struct Progress {
    const setup::Settings& settings;
    /// Of each entrant.
    const std::vector<uci::Identity>& identities;
    const Scoreboard& scores;
    /// The file from which the run can be resumed.
    QString recording;
    /// Of the whole PGN file, if the settings ask for it.
    std::uint32_t pgnChecksum = 0;
};

/// Whoever wants to know how a run goes. Everything else is in its feed.
class Observer {
public:
    Observer() = default;
    virtual ~Observer() = default;
    Q_DISABLE_COPY_MOVE(Observer)

    /// All checks have passed, and the recording exists.
    virtual void began(const Progress& /*progress*/) {}
    virtual void gameStarted(const setup::Fixture& /*fixture*/, int /*totalGames*/) {}
    /// A game that is kept is in all files and on the scoreboard. One that is not has stopped the run.
    virtual void gameEnded(const PlayedGame& /*game*/, bool /*isKept*/) {}
    /// The events that tell the standings: the start, results, rounds, byes and decided matches, earlier ones too.
    virtual void scored(const events::Event& /*event*/) {}
    /// A line of an engine's standard error.
    virtual void overheard(const std::string& /*engine*/, const std::string& /*line*/) {}
    virtual void warned(const Warning& /*warning*/) {}
    /// No more games will start, and what is left is to close the files and the feed.
    virtual void ending() {}
};

} // namespace shoal::tournament
