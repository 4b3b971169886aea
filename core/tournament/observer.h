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

/// Something odd that does not stop the run. The first part says what, and the others where.
using Warning = std::vector<std::string>;

/// Whoever wants to know how a run goes. Everything else is in its feed.
class Observer {
public:
    Observer() = default;
    virtual ~Observer() = default;
    Q_DISABLE_COPY_MOVE(Observer)

    /// All checks have passed, and the recording exists. The scoreboard lasts as long as the tournament.
    virtual void began(const Settings& /*settings*/, const Scoreboard& /*scores*/) {}
    virtual void gameStarted(const Fixture& /*fixture*/, int /*totalGames*/) {}
    /// The game is in all files and on the scoreboard, unless it has stopped the run.
    virtual void gameEnded(const PlayedGame& /*game*/) {}
    virtual void warned(const Warning& /*warning*/) {}
};

} // namespace shoal::tournament
