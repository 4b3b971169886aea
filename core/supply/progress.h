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
};

/// Hears how far a download is, about ten times a second, and is given nothing when it is over.
using ProgressSink = std::function<void(const std::optional<Progress>&)>;

} // namespace shoal::supply
