#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace shoal::uci {

/// Why an engine is of no more use.
struct Fault {
    enum class Kind : std::uint8_t { NotStarted, Exited, Stalled, Flooded };

    Kind kind = Kind::Exited;
    /// Completes the sentence "The engine ...".
    std::string what;
    std::vector<std::string> lastWords;

    /// One line with what happened and the very last words.
    std::string describe() const;
};

} // namespace shoal::uci
