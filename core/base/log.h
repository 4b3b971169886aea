#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string_view>

/// Messages for the person at the terminal, one line each, on standard error.
namespace shoal::log {

enum class Level : std::uint8_t { Error, Warning, Info, Progress, Debug, Traffic };

void setLevel(Level level);
bool enabled(Level level);
void writeLine(Level level, std::string_view text);

template <Level Severity>
struct Channel {
    template <typename... Args>
    void operator()(fmt::format_string<Args...> format, Args&&... args) const {
        if (enabled(Severity))
            writeLine(Severity, fmt::format(format, std::forward<Args>(args)...));
    }
};

inline constexpr Channel<Level::Error> error;
inline constexpr Channel<Level::Warning> warning;
inline constexpr Channel<Level::Info> info;
inline constexpr Channel<Level::Progress> progress;
inline constexpr Channel<Level::Debug> debug;
inline constexpr Channel<Level::Traffic> traffic;

} // namespace shoal::log
