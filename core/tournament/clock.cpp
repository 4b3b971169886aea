#include "core/tournament/clock.h"

namespace shoal::tournament {

GameClock::GameClock(const setup::Limit& limit)
    : m_limit(limit),
      m_left(limit.clock ? limit.clock->base + limit.clock->increment : limit.moveTime.value_or(0ms)),
      m_movesToGo(limit.clock ? limit.clock->moves : 0) {}

std::optional<Duration> GameClock::charge(Duration spent) {
    if (isRunning() && spent > allowance())
        return spent - m_left;
    if (!m_limit.clock)
        return std::nullopt;
    if (m_movesToGo == 1) {
        m_movesToGo = m_limit.clock->moves;
        m_left += m_limit.clock->base;
    } else if (m_movesToGo > 1) {
        --m_movesToGo;
    }
    m_left = std::max(m_left - spent, 0ms) + increment();
    return std::nullopt;
}

} // namespace shoal::tournament
