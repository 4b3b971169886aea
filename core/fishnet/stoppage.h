#pragma once

#include <cstdint>
#include <string>

namespace shoal::fishnet {

/// What ends a worker against its will, with the cause and the fix in one line.
struct Stoppage {
    enum class Kind : std::uint8_t {
        /// The engine or its folder is of no use.
        Configuration,
        Key,
        Upgrade,
    };

    Kind kind = Kind::Configuration;
    std::string message;
};

} // namespace shoal::fishnet
