#include "core/insight/series.h"

#include "core/base/overloaded.h"

#include <cmath>
#include <numeric>

namespace shoal::insight {
namespace {

using Value = std::optional<double>;

constexpr double infinity = std::numeric_limits<double>::infinity();

Value pawnsIn(const events::Eval& eval) {
    return match(
        eval, [](events::NoEval) { return Value(); }, [](events::Pawns pawns) { return Value(pawns.value); },
        [](events::MateIn mate) { return Value(mate.moves > 0 ? infinity : -infinity); });
}

/// A feed says 0 for what it does not know.
Value ifKnown(double value) {
    return value > 0 && std::isfinite(value) ? Value(value) : std::nullopt;
}

Value agreementAt(const state::Game& game, int index) {
    if (index == 0)
        return std::nullopt;
    const auto agreement = agreementOf(lineOf(game, index - 1), game.play->plies[index - 1], lineOf(game, index));
    return agreement ? Value(agreement->plies) : std::nullopt;
}

Value valueAt(const state::Game& game, const state::Tournament& tournament, int index, Measure measure) {
    const state::Ply& ply = game.play->plies[index];
    const state::Figures& figures = ply.figures();
    switch (measure) {
    case Measure::Eval: return pawnsIn(evalOf(ply, tournament));
    case Measure::Speed: return ifKnown(speedOf(figures));
    case Measure::Time: return figures.timeLeft > 0ms && figures.spent == 0ms ? 0 : ifKnown(toSeconds(figures.spent));
    case Measure::Clock: return ifKnown(toSeconds(figures.timeLeft));
    case Measure::Depth: return ifKnown(figures.depth);
    case Measure::SelectiveDepth: return ifKnown(figures.selectiveDepth);
    case Measure::Nodes: return ifKnown(static_cast<double>(figures.nodes));
    case Measure::Eps: return ifKnown(figures.eps);
    case Measure::TablebaseHits:
        return figures.nodes > 0 && figures.tbhits == 0 ? 0 : ifKnown(static_cast<double>(figures.tbhits));
    case Measure::Agreement: break;
    }
    return agreementAt(game, index);
}

double meanOf(const Series& series) {
    const auto add = [](double sum, const Point& point) { return sum + point.value; };
    return series.empty()
               ? 0
               : std::accumulate(series.begin(), series.end(), 0.0, add) / static_cast<double>(series.size());
}

} // namespace

Series seriesOf(const state::Game& game, const state::Tournament& tournament, Color side, Measure measure) {
    const state::Play& play = *game.play;
    Series series;
    for (int index = play.bookPlies; index < play.plies.size(); ++index) {
        if (play.plies[index].mover() != side)
            continue;
        if (const Value value = valueAt(game, tournament, index, measure))
            series.push_back({index, play.plies[index].number(), *value});
    }
    return series;
}

bool needOwnAxes(const Series& a, const Series& b) {
    const auto [low, high] = std::minmax({meanOf(a), meanOf(b)});
    return low > 0 && high >= 10 * low;
}

double ceilingOf(std::vector<double> values) {
    std::ranges::sort(values, std::greater());
    if (values.empty() || values[0] <= 0)
        return 2;
    const double usual = values[values.size() / 10];
    const double top = *std::ranges::find_if(values, [&](double value) { return usual <= 0 || value <= 3 * usual; });
    const double unit = std::pow(10, std::floor(std::log10(top)));
    for (const int tenths : {10, 12, 16, 20, 30, 40, 50, 60, 80}) {
        const bool halvesWell = unit != 1 || tenths % 20 == 0;
        if (halvesWell && top <= tenths * unit / 10)
            return tenths * unit / 10;
    }
    return 10 * unit;
}

double heightOf(double pawns, EvalScale scale) {
    if (scale == EvalScale::Linear)
        return std::clamp(pawns, -evalClamp, evalClamp);
    return std::copysign(12 - 12 * 7 / (std::abs(pawns) + 7), pawns);
}

double evalLimitFor(double pawns, EvalScale scale) {
    if (pawns > evalClamp)
        return scale == EvalScale::Linear ? evalClamp : infinity;
    return std::max(2 * std::ceil(pawns / 2), 2.0);
}

} // namespace shoal::insight
