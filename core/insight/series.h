#pragma once

#include "core/insight/moment.h"

namespace shoal::insight {

enum class Measure : std::uint8_t {
    /// Pawns from White's view. A mate is infinite.
    Eval,
    /// Nodes a second.
    Speed,
    /// Seconds spent on the move, and left after it.
    Time,
    Clock,
    Depth,
    SelectiveDepth,
    Nodes,
    /// Network evaluations a second.
    Eps,
    TablebaseHits,
    /// Plies for which the move's line is that of the move before.
    Agreement,
};

struct Point {
    /// The move's place in the game's plies, and its number.
    int index = 0;
    int ply = 0;
    double value = 0;

    bool operator==(const Point&) const = default;
};

using Series = std::vector<Point>;

/// One point for each move of that side for which the feed has the figure.
Series seriesOf(const state::Game& game, const state::Tournament& tournament, Color side, Measure measure);

/// Their means differ tenfold or more, so that one would lie flat on the other's axis.
bool needOwnAxes(const Series& a, const Series& b);
/// The top of an axis from zero: a round figure that has a round half. It leaves out values over three times the
/// 90th percentile, such as the depths at which a mate is searched.
double ceilingOf(std::vector<double> values);

enum class EvalScale : std::uint8_t { Linear, Compressed };

inline constexpr double evalClamp = 10;

/// Where an eval is drawn: as it is up to the clamp, or at 12x / (|x| + 7).
double heightOf(double pawns, EvalScale scale);
/// The eval at the top of an axis that holds evals of this size: an even number from 2 up to the clamp. A compressed
/// axis goes on from there to infinity.
double evalLimitFor(double pawns, EvalScale scale);

} // namespace shoal::insight
