#pragma once

#include <chrono>

namespace shoal {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;

inline constexpr Instant never = Instant::max();

inline Instant after(Duration wait) {
    return Clock::now() + wait;
}

inline Duration since(Instant start) {
    return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr Duration scaled(Duration duration, double factor) {
    return std::chrono::round<Duration>(duration * factor);
}

} // namespace shoal
