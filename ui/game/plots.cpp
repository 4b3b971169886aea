#include "ui/game/plots.h"

#include <QLocale>

#include <cmath>

namespace shoal::ui {
namespace {

using insight::Measure;

Curve curveOf(const Shared<state::Game>& game, chess::Color side, const insight::Series& series,
              const std::function<double(double)>& height, std::function<QString(const insight::Point&)> words) {
    Curve curve{.name = engineName(*game, side), .tone = toneOf(side)};
    for (const insight::Point& point : series) {
        curve.points << QPointF(point.ply, height(point.value));
        curve.values << point.value;
    }
    curve.read = [game, series, words = std::move(words)](int index) {
        const insight::Point& point = series[index];
        return Format::dotted({numberedMove(point.ply, insight::moveTextOf(*game, point.index)), words(point)});
    };
    return curve;
}

Plot blankFor(const Sight& sight) {
    Plot plot = Plots::byMove(sight.play(), sight.game->ply);
    plot.placeholder = sight.game->isRunning() ? Plots::tr("Nothing reported yet") : Plots::tr("Not reported");
    return plot;
}

std::vector<double> valuesOf(std::initializer_list<const insight::Series*> all) {
    std::vector<double> values;
    for (const insight::Series* series : all)
        std::ranges::transform(*series, std::back_inserter(values), &insight::Point::value);
    return values;
}

std::vector<Tick> evalTicks(double limit, insight::EvalScale scale) {
    std::vector<double> marks{limit};
    if (scale == insight::EvalScale::Compressed && limit >= 6)
        marks.push_back(std::isinf(limit) ? 5 : 2);
    std::vector<Tick> ticks{{0, "0"}};
    for (const double pawns : marks) {
        const QString text = std::isinf(pawns) ? Plots::tr("M", "mate") : Format::number(pawns);
        ticks.push_back({insight::heightOf(pawns, scale), '+' + text});
        ticks.push_back({insight::heightOf(-pawns, scale), '-' + text});
    }
    return ticks;
}

/// The top of an axis. Long times end on whole minutes, and counts on whole halves.
double topOf(std::vector<double> values, bool isTime) {
    const double top = insight::ceilingOf(values);
    if (!isTime)
        return std::max(top, 2.0);
    if (top <= 120)
        return std::max(top, 0.002);
    std::ranges::for_each(values, [](double& seconds) { seconds /= 60; });
    return 60 * insight::ceilingOf(std::move(values));
}

QString tickText(double value, double top, bool isTime) {
    if (!isTime)
        return Format::roughCount(value).remove(QLocale().decimalPoint() + '0');
    if (top > 120)
        return Plots::tr("%L1 min").arg(value / 60);
    return top < 1 ? Plots::tr("%L1 ms").arg(value * 1000) : Plots::tr("%L1 s").arg(value);
}

std::vector<Tick> ticksUpTo(double top, bool isTime, Tone tone) {
    return {{0, "0", tone}, {0.5, tickText(top / 2, top, isTime), tone}, {1, tickText(top, top, isTime), tone}};
}

} // namespace

Plot Plots::byMove(const state::Play& play, int lastPly) {
    constexpr int leastPlies = 20;
    constexpr int mostTicks = 8;
    const int first = (play.bookPlies > 0   ? play.plies[play.bookPlies - 1].number()
                       : play.plies.empty() ? chess::plyOf(play.rootFen)
                                            : play.plies[0].number() - 1) +
                      1;
    const int last = std::max(lastPly, first + leastPlies);
    Plot plot{.low = QPointF(first, 0), .high = QPointF(last, 1), .isByMove = true};
    std::int64_t step = 5;
    for (int turn = 0; (last - first) / 2 > step * mostTicks; ++turn)
        step = turn % 3 == 2 ? step * 5 / 2 : step * 2;
    for (std::int64_t move = step * ((first / 2 + step) / step); 2 * move - 1 <= last; move += step)
        plot.bottom.push_back({static_cast<double>(2 * move - 1), QString::number(move)});
    return plot;
}

Plot Plots::ofEval(const Sight& sight, insight::EvalScale scale, bool withReversed) {
    withReversed = withReversed && sight.reversed;
    Plot plot = byMove(sight.play(), std::max(sight.game->ply, withReversed ? (*sight.reversed)->ply : 0));
    double largest = 0;
    const auto add = [&](const Shared<state::Game>& game, const state::Tournament& tournament, bool isReversed) {
        for (const chess::Color side : chess::bothColors) {
            const insight::Series series = insight::seriesOf(*game, tournament, side, Measure::Eval);
            for (const insight::Point& point : series)
                largest = std::max(largest, std::abs(point.value));
            const auto words = [=](const insight::Point& point) {
                const events::Eval& eval = game->play->plies[point.index].figures().eval;
                return Format::dotted(
                    {Format::eval(tournament.fromWhite(eval, side)), isReversed ? tr("reversed") : ""});
            };
            // An engine keeps its colour, though it had the other men in that game.
            const auto height = [&](double pawns) { return insight::heightOf(pawns, scale); };
            Curve& curve = plot.curves.emplace_back(curveOf(game, side, series, height, words));
            curve.tone = toneOf(isReversed ? opposite(side) : side);
            curve.isAside = isReversed;
        }
    };
    add(sight.game, sight.tournament, false);
    if (withReversed)
        add(*sight.reversed, sight.reversedTournament, true);

    const double limit = insight::evalLimitFor(largest, scale);
    plot.low.setY(insight::heightOf(-limit, scale));
    plot.high.setY(insight::heightOf(limit, scale));
    plot.left = evalTicks(limit, scale);
    plot.placeholder = sight.game->isRunning() ? tr("No evals yet") : tr("Not reported");
    return plot;
}

Plot Plots::ofMoves(const Sight& sight, const MoveFigures& figures) {
    Plot plot = blankFor(sight);
    const auto seriesOf = [&](Measure measure) {
        return chess::ByColor<insight::Series>{
            insight::seriesOf(*sight.game, sight.tournament, chess::Color::White, measure),
            insight::seriesOf(*sight.game, sight.tournament, chess::Color::Black, measure)};
    };
    const auto main = seriesOf(figures.main.measure);
    const auto aside = figures.aside ? seriesOf(figures.aside->measure) : chess::ByColor<insight::Series>();

    chess::ByColor<double> tops;
    if (!figures.sharesAxis && insight::needOwnAxes(main.white, main.black)) {
        tops = {topOf(valuesOf({&main.white}), figures.isTime), topOf(valuesOf({&main.black}), figures.isTime)};
        plot.left = ticksUpTo(tops.white, figures.isTime, Tone::WhiteEngine);
        plot.right = ticksUpTo(tops.black, figures.isTime, Tone::BlackEngine);
    } else {
        tops.white = tops.black =
            topOf(valuesOf({&main.white, &main.black, &aside.white, &aside.black}), figures.isTime);
        plot.left = ticksUpTo(tops.white, figures.isTime, Tone::Dim);
    }
    for (const bool isAside : {false, true}) {
        for (const chess::Color side : chess::bothColors) {
            const auto height = [&](double value) { return std::min(value / tops[side], 1.0); };
            const auto words = [shown = isAside && figures.aside ? *figures.aside : figures.main](
                                   const insight::Point& point) { return shown.reading(point.value); };
            plot.curves.emplace_back(curveOf(sight.game, side, (isAside ? aside : main)[side], height, words)).isAside =
                isAside;
        }
    }
    return plot;
}

/// White's wins rise from the bottom and Black's hang from the top, so the draws lie between an engine's two curves.
Plot Plots::ofChances(const Sight& sight) {
    Plot plot = blankFor(sight);
    const state::Play& play = sight.play();
    for (const bool isOfBlack : {false, true}) {
        for (const chess::Color side : chess::bothColors) {
            insight::Series series;
            for (int index = play.bookPlies; index < play.plies.size(); ++index) {
                const state::Ply& ply = play.plies[index];
                if (const auto chances = insight::chancesOf(ply.figures().wdl, side); chances && ply.mover() == side)
                    series.push_back({index, ply.number(), isOfBlack ? chances->black : chances->white});
            }
            const auto height = [=](double share) { return isOfBlack ? 1 - share : share; };
            const auto words = [=](const insight::Point& point) {
                return (isOfBlack ? tr("Black wins %1") : tr("White wins %1")).arg(Format::percent(100 * point.value));
            };
            plot.curves.emplace_back(curveOf(sight.game, side, series, height, words)).isAside = isOfBlack;
        }
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        plot.left.push_back({share, Format::percent(100 * share)});
        plot.right.push_back({1 - share, Format::percent(100 * share)});
    }
    return plot;
}

} // namespace shoal::ui
