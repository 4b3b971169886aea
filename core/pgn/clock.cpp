#include "core/pgn/clock.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace shoal::pgn {

SideClock::SideClock(std::string_view timeControl) : m_laterPeriods(timeControl) {
    beginPeriod();
    m_left = m_period.base;
}

void SideClock::beginPeriod() {
    m_moves = 0;
    if (m_laterPeriods.empty())
        return;
    const std::string periods = std::exchange(m_laterPeriods, {});
    std::string_view text = periods;
    m_period = {};
    // Only a period with a number of moves can have a successor, and 40/1:30 is how runners spell a minute and a half.
    static const QRegularExpression inMinutes(R"(^\d\d?(:[0-5]\d)+([.+]|$))");
    if (contains(text, '/')) {
        m_period.moves = parseNumber<std::uint16_t>(takeUntil(text, '/')).value_or(0);
        if (contains(text, ':') && !inMinutes.match(QString::fromUtf8(text)).hasMatch()) {
            const std::string_view own = takeUntil(text, ':');
            m_laterPeriods = std::exchange(text, own);
        }
    }
    m_period.base = parseSeconds(takeUntil(text, '+')).value_or(0ms);
    m_period.increment = parseSeconds(text).value_or(0ms);
}

void SideClock::punch(Remarks& remarks) {
    const bool isTimed = m_period.base > 0ms;
    Duration available = m_left + m_period.increment;
    if (++m_moves == m_period.moves) {
        beginPeriod();
        available += m_period.base;
    }
    if (isTimed && remarks.spent && !remarks.timeLeft)
        remarks.timeLeft = std::max(available - *remarks.spent, 0ms);
    else if (isTimed && remarks.timeLeft && !remarks.spent)
        remarks.spent = std::max(available - *remarks.timeLeft, 0ms);
    m_left = remarks.timeLeft.value_or(m_left);
}

} // namespace shoal::pgn
