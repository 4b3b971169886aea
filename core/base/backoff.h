#pragma once

#include "core/base/time.h"

#include <cstdint>
#include <random>

namespace shoal {

/// Waits that double up to a cap. Each is drawn from the upper half of its range, so clients do not return in step.
class Backoff {
public:
    Backoff(Duration first, Duration longest, std::uint32_t seed = std::random_device{}());

    Duration next();
    void reset() { m_range = m_first; }

private:
    Duration m_first;
    Duration m_longest;
    Duration m_range;
    std::minstd_rand m_random;
};

} // namespace shoal
