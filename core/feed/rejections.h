#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <vector>

namespace shoal::feed {

/// The lines that could not be read: all counted, and the first few named.
struct Rejections {
    static constexpr std::size_t mostNamed = 10;

    std::int64_t count = 0;
    std::vector<std::string> named;

    void add(std::int64_t line, std::string_view cause) {
        ++count;
        if (named.size() < mostNamed)
            named.push_back(fmt::format("line {}: {}", line, cause));
    }
};

} // namespace shoal::feed
