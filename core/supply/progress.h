#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace shoal::supply {

struct Progress {
    std::string file;
    /// In bytes.
    std::int64_t received = 0;
    std::int64_t total = 0;
    /// If set, the rest is not: something could not be had, and the work goes on without it.
    std::string setback;
};

/// Hears how far a download is, about ten times a second, and is given nothing when it is over.
using ProgressSink = std::function<void(const std::optional<Progress>&)>;

} // namespace shoal::supply
