#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace shoal::uci {

/// What Lc0 and Ceres say of one move with `VerboseMoveStats`.
struct MoveStats {
    /// `node` for the position itself.
    std::string move;
    std::int64_t visits = 0;
    /// In percent.
    double policy = 0;
    /// From -1 to 1, for the mover. A move that was never visited has no `v`.
    double q = 0;
    std::optional<double> v;
    std::optional<double> uncertainty;
};

/// Reads what follows `info string`: `d2d4 (293 ) N: 14 (+ 0) (P: 11.25%) (Q: 0.04) (V: 0.0312)`.
std::optional<MoveStats> parseMoveStats(std::string_view text);

} // namespace shoal::uci
