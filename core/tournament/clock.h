#pragma once

#include "core/setup/settings.h"

namespace shoal::tournament {

/// One engine's time in one game.
class GameClock {
public:
    explicit GameClock(const setup::Limit& limit);

    /// False with only a limit of nodes or depth.
    bool isRunning() const { return m_limit.clock || m_limit.moveTime; }
    Duration left() const { return m_left; }
    Duration increment() const { return m_limit.clock ? m_limit.clock->increment : 0ms; }
    /// 0 unless the time is renewed after so many moves.
    int movesToGo() const { return m_movesToGo; }
    /// The longest that the next move may take.
    Duration allowance() const { return m_left + m_limit.margin; }

    /// Gives the overrun if the flag has fallen.
    std::optional<Duration> charge(Duration spent);

private:
    setup::Limit m_limit;
    Duration m_left{};
    int m_movesToGo = 0;
};

} // namespace shoal::tournament
