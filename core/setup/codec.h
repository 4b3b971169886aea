#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/time.h"

#include <QString>

#include <functional>

namespace shoal::setup {

/// How a kind of value is spelled on the command line, in both directions.
template <typename T>
struct Codec {
    /// For the help, such as `N` or `san|lan|uci`.
    std::string hint;
    std::function<Result<T>(std::string_view)> read;
    std::function<std::string(const T&)> write;
};

template <typename T>
Codec<T> whole(T least, T most = std::numeric_limits<T>::max()) {
    const auto read = [=](std::string_view text) -> Result<T> {
        if (const auto number = parseNumber<T>(text); number && *number >= least && *number <= most)
            return *number;
        return fail("\"{}\" is not a whole number from {} to {}", excerpt(text), least, most);
    };
    return {"N", read, [](T number) { return std::to_string(number); }};
}

/// A value that has several names is written with the first.
template <typename T>
Codec<T> oneOf(const std::vector<std::pair<std::string, T>>& choices) {
    std::string hint;
    for (const auto& choice : choices)
        hint += (hint.empty() ? "" : "|") + choice.first;
    const auto read = [=](std::string_view text) -> Result<T> {
        const auto found = std::ranges::find(choices, text, &std::pair<std::string, T>::first);
        if (found == choices.end())
            return fail("\"{}\" is not supported, only {}", excerpt(text), hint);
        return found->second;
    };
    const auto write = [=](const T& value) {
        const auto found = std::ranges::find(choices, value, &std::pair<std::string, T>::second);
        return found == choices.end() ? std::string() : found->first;
    };
    return {hint, read, write};
}

/// A value that may be absent. If it is given as `none`, it is so again.
template <typename T>
Codec<std::optional<T>> maybe(const Codec<T>& codec, std::optional<std::type_identity_t<T>> none = {}) {
    const auto read = [=](std::string_view text) {
        return codec.read(text).map([&](T value) { return value == none ? std::nullopt : std::optional(value); });
    };
    return {codec.hint, read, [=](const std::optional<T>& value) { return value ? codec.write(*value) : ""; }};
}

Codec<bool> truth();
Codec<double> decimal();
Codec<std::string> anyText(std::string hint);
Codec<QString> anyPath(std::string hint);
Codec<Duration> inMilliseconds(Duration least);
/// Such as `3,5,7-11`.
Codec<std::vector<int>> numberList(int least, int most);

} // namespace shoal::setup
