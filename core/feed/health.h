#pragma once

#include <cstdint>
#include <string>

namespace shoal::feed {

/// How one input of a timeline is doing.
struct Health {
    enum class Kind : std::uint8_t { File, Hub, PgnAddress, Listener };
    enum class Phase : std::uint8_t {
        /// Connecting, or reading what a file already holds.
        Opening,
        /// Up to date, and waiting for more.
        Following,
        /// Cut off, and trying again by itself.
        Retrying,
        Ended,
        Failed,
    };

    Kind kind = Kind::File;
    /// The path or address.
    std::string name;
    Phase phase = Phase::Opening;
    /// The cause, when retrying or failed.
    std::string problem;
    /// The lines that could not be read, and the place and cause of the first.
    std::int64_t rejected = 0;
    std::string firstRejection;

    bool operator==(const Health&) const = default;
};

} // namespace shoal::feed
