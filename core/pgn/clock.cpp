#include "core/pgn/clock.h"

#include <algorithm>

namespace shoal::pgn {

SideClock::SideClock(std::string_view timeControl) {
    if (contains(timeControl, '/'))
        m_movesPerPeriod = parseNumber<std::uint16_t>(takeUntil(timeControl, '/')).value_or(0);
    m_left = m_base = parseSeconds(takeUntil(timeControl, '+')).value_or(0ms);
    m_increment = parseSeconds(timeControl).value_or(0ms);
}

void SideClock::punch(Remarks& remarks) {
    const bool endsPeriod = m_movesPerPeriod > 0 && ++m_moves % m_movesPerPeriod == 0;
    const Duration available = m_left + m_increment + (endsPeriod ? m_base : 0ms);
    if (m_base > 0ms && remarks.spent && !remarks.timeLeft)
        remarks.timeLeft = std::max(available - *remarks.spent, 0ms);
    else if (m_base > 0ms && remarks.timeLeft && !remarks.spent)
        remarks.spent = std::max(available - *remarks.timeLeft, 0ms);
    m_left = remarks.timeLeft.value_or(m_left);
}

} // namespace shoal::pgn
