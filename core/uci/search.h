#pragma once

#include "core/uci/info.h"

namespace shoal::uci {

struct Clocks {
    Duration white{};
    Duration black{};
    Duration increment{};

    bool operator==(const Clocks&) const = default;
};

/// What ends a search. The limits combine.
struct Limits {
    std::optional<Duration> moveTime;
    std::optional<std::int64_t> nodes;
    std::optional<int> depth;
    std::optional<Clocks> clocks;

    std::string goCommand() const;
};

/// What a search has said, boiled down.
struct Verdict {
    /// None until the search ends, and in a position without moves.
    std::optional<std::string> bestMove;
    /// The last main line with an exact score or, if there was none, with a bound.
    std::optional<Info> line;
    /// The latest totals, whichever line had them.
    Effort effort;

    /// Takes one line of the engine's output, and says whether it ended the search.
    bool read(std::string_view text);
};

} // namespace shoal::uci
