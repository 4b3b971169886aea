#pragma once

#include "core/base/time.h"
#include "core/chess/score.h"

#include <cstdint>
#include <optional>
#include <string>

namespace shoal::uci {

enum class Bound : std::uint8_t { Exact, Lower, Upper };

/// Chances per mille, for the engine that searched.
struct Wdl {
    int win = 0;
    int draw = 0;
    int loss = 0;

    bool operator==(const Wdl&) const = default;
};

/// The running totals of a search.
struct Effort {
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> nps;
    std::optional<std::int64_t> tbhits;
    std::optional<int> hashfull;
    std::optional<Duration> time;
};

/// One `info` line. What the engine left out is absent, not zero.
struct Info {
    std::optional<int> depth;
    std::optional<int> seldepth;
    int multipv = 1;
    /// From the side to move.
    std::optional<chess::Score> score;
    Bound bound = Bound::Exact;
    std::optional<Wdl> wdl;
    Effort effort;
    /// Moves with one space between them.
    std::string pv;
    /// What follows `string`.
    std::string text;
};

/// None unless the line starts with `info`.
std::optional<Info> parseInfo(std::string_view line);

} // namespace shoal::uci
