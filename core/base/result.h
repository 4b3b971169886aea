#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>

namespace shoal {

/// A failure in words that a user can act on.
struct Error {
    std::string message;

    bool operator==(const Error&) const = default;
};

template <typename T = void, typename E = Error>
using Result = tl::expected<T, E>;

/// A Qt signal's arguments get compared, which tl::expected 1.0 cannot do without a value.
inline bool operator==(const Result<>& a, const Result<>& b) {
    return a && b ? true : !a && !b && a.error() == b.error();
}

template <typename... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Error>(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Passes the failure of one result on as that of another.
template <typename T, typename E>
tl::unexpected<E> failureOf(const Result<T, E>& result) {
    return tl::unexpected<E>(result.error());
}

} // namespace shoal
