#pragma once

#include "core/events/values.h"

#include <span>

/// What TCEC, Cute Chess, fastchess, XBoard and lichess say about a move in its comments.
namespace shoal::pgn {

struct Remarks {
    /// From White's view.
    events::Eval eval;
    int depth = 0;
    int selectiveDepth = 0;
    std::int64_t nodes = 0;
    std::int64_t nps = 0;
    std::int64_t tbhits = 0;
    std::optional<Duration> spent;
    std::optional<Duration> timeLeft;
    /// In SAN or coordinates, starting with the move itself.
    std::string_view pv;
};

bool isBookMove(std::span<const std::string_view> comments);
Remarks readRemarks(std::span<const std::string_view> comments, chess::Color mover);

/// The eval, depth and times as `[%eval 0.31,12] [%clk 0:01:00] [%emt 0:00:00.5]`. Empty if there are none.
std::string writeRemarks(const Remarks& remarks);

/// Reads `1.5`, `1:30` or `0:01:30.5`, up to a year.
std::optional<Duration> parseSeconds(std::string_view text);

} // namespace shoal::pgn
