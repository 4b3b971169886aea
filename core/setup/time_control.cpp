#include "core/setup/time_control.h"

#include "core/base/text.h"

namespace shoal::setup {
namespace {

/// `[MINUTES:]SECONDS`
Result<Duration> parseMinutesAndSeconds(std::string_view text) {
    if (!contains(text, ':'))
        return parseSeconds(text);
    const auto minutes = parseNumber<std::uint16_t>(takeUntil(text, ':'));
    if (!minutes)
        return fail("the minutes must be a whole number below 65536");
    return parseSeconds(text).map([&](Duration seconds) { return std::chrono::minutes(*minutes) + seconds; });
}

} // namespace

Result<Duration> parseSeconds(std::string_view text) {
    const auto seconds = parseNumber<double>(text.substr(0, text.size() - (text.ends_with('s') ? 1 : 0)));
    if (!seconds || !(*seconds >= 0 && *seconds <= toSeconds(longestTime)))
        return fail("\"{}\" is not a number of seconds from 0 to a year", excerpt(text));
    const Duration time = scaled(1s, *seconds);
    if (time == 0ms && *seconds > 0)
        return fail("{} seconds are less than a millisecond", excerpt(text));
    return time;
}

std::string secondsText(Duration time) {
    return fmt::format("{}", toSeconds(time));
}

Result<TimeControl> parseTimeControl(std::string_view text) {
    if (contains(text, "hg"))
        return fail("hourglass time controls are not supported");
    TimeControl control;
    if (contains(text, '/')) {
        const std::string_view period = takeUntil(text, '/');
        const auto moves = period == "inf" || period == "infinite" ? 0 : parseNumber<int>(period);
        if (!moves || *moves < 0)
            return fail("\"{}\" is not a number of moves", excerpt(period));
        control.moves = *moves;
    }
    const bool hasIncrement = contains(text, '+');
    const auto base = parseMinutesAndSeconds(takeUntil(text, '+'));
    const auto increment = hasIncrement ? parseSeconds(text) : 0ms;
    if (!base || !increment)
        return failureOf(base ? increment : base);
    if (*base + *increment == 0ms || *base > longestTime)
        return fail("a clock needs from a millisecond to a year");
    control.base = *base;
    control.increment = *increment;
    return control;
}

std::string toText(const TimeControl& control) {
    return (control.moves > 0 ? fmt::format("{}/", control.moves) : "") + secondsText(control.base) +
           (control.increment > 0ms ? "+" + secondsText(control.increment) : "");
}

} // namespace shoal::setup
