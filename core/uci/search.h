#pragma once

#include "core/uci/info.h"

namespace shoal::uci {

struct Clocks {
    Duration white{};
    Duration black{};
    Duration whiteIncrement{};
    Duration blackIncrement{};
    /// Until the mover's time is renewed; 0 if it never is.
    int movesToGo = 0;

    bool operator==(const Clocks&) const = default;
};

/// What ends a search. The limits combine.
struct Limits {
    std::optional<Duration> moveTime;
    std::optional<std::int64_t> nodes;
    std::optional<int> depth;
    std::optional<Clocks> clocks;
    /// On the opponent's time, after the reply that the engine expects.
    bool isPonder = false;
    /// Only these moves are searched, and off the clock.
    std::string searchMoves;

    std::string goCommand() const;
};

/// What a search has said, boiled down.
struct Verdict {
    /// None until the search ends, and in a position without moves.
    std::optional<std::string> bestMove;
    std::string ponderMove;
    /// The last main line with an exact score or, if there was none, with a bound.
    std::optional<Info> line;
    /// The latest totals, whichever line had them.
    Effort effort;

    /// Whether `line` would become this one.
    bool prefers(const Info& info) const;
    void take(Info info);
    /// Takes a line if it is the one that ends the search.
    bool takeMove(std::string_view text);
};

} // namespace shoal::uci
