#include "core/base/backoff.h"

#include <algorithm>

namespace shoal {

Backoff::Backoff(Duration first, Duration longest, std::uint32_t seed)
    : m_first(first), m_longest(longest), m_range(first), m_random(seed) {}

Duration Backoff::next() {
    const Duration wait = scaled(m_range, std::uniform_real_distribution(0.5, 1.0)(m_random));
    m_range = std::min(2 * m_range, m_longest);
    return wait;
}

} // namespace shoal
