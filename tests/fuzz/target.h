#pragma once

#include <QtGlobal>

#include <array>
#include <source_location>
#include <string>
#include <vector>

/// Each target feeds any bytes to a parser and to all that uses its result, and ends the program at a broken promise.
namespace shoal::fuzz {

struct Target {
    std::string_view name;
    void (*feed)(std::string_view bytes);
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)();
};

extern const Target fen;
extern const Target san;
extern const Target epd;
extern const Target pgn;
extern const Target events;
extern const Target uci;
extern const Target flags;
extern const Target jobs;

inline const std::vector<const Target*> targets{&fen, &san, &epd, &pgn, &events, &uci, &flags, &jobs};

/// Puts an extreme in place of the first number from `place` on. Changes to single bytes would seldom get there.
inline void stretchNumber(std::string& text, std::size_t place, std::size_t choice) {
    constexpr std::array extremes{"0",
                                  "-1",
                                  "1e9",
                                  "1e308",
                                  "nan",
                                  "1e-99",
                                  "100000000",
                                  "2147483647",
                                  "-2147483648",
                                  "9223372036854775807",
                                  "-9223372036854775808"};
    constexpr const char* digits = "0123456789";
    if (const std::size_t start = text.find_first_of(digits, place); start != std::string::npos)
        text.replace(start, text.find_first_not_of(digits, start) - start, extremes[choice % extremes.size()]);
}

inline void require(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds)
        qFatal("%s:%u: a promise is broken", where.file_name(), where.line());
}

} // namespace shoal::fuzz
