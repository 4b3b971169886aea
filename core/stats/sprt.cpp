#include "core/stats/sprt.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace shoal::stats {
namespace {

/// One value for each score that a sample can have, in even steps from 0 to 1.
template <std::size_t N>
using ByScore = std::array<double, N>;

template <std::size_t N>
ByScore<N> tabulated(const auto& valueOf) {
    ByScore<N> values{};
    for (std::size_t i = 0; i < N; ++i)
        values[i] = valueOf(i, static_cast<double>(i) / (N - 1));
    return values;
}

template <std::size_t N>
double summed(const auto& termOf) {
    const ByScore<N> terms = tabulated<N>(termOf);
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

double expectedScore(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

/// The distribution nearest to `seen` under which `offsets` have the mean 0. They must have both signs.
template <std::size_t N>
ByScore<N> fitted(const ByScore<N>& seen, const ByScore<N>& offsets) {
    double low = -1 / std::ranges::max(offsets);
    double high = -1 / std::ranges::min(offsets);
    double theta = 0;
    // Newton's method, with a bisection wherever it would leave the bracket.
    for (int step = 0; step < 100; ++step) {
        const auto pulls = tabulated<N>([&](auto i, double) { return offsets[i] / (1 + theta * offsets[i]); });
        const double mean = summed<N>([&](auto i, double) { return seen[i] * pulls[i]; });
        const double slope = summed<N>([&](auto i, double) { return seen[i] * pulls[i] * pulls[i]; });
        (mean > 0 ? low : high) = theta;
        const double next = theta + mean / slope;
        if (next == theta || mean * mean < 1e-28 * slope)
            break;
        theta = low < next && next < high ? next : std::midpoint(low, high);
    }
    return tabulated<N>([&](auto i, double) { return seen[i] / (1 + theta * offsets[i]); });
}

template <std::size_t N>
ByScore<N> withMean(const ByScore<N>& seen, double mean) {
    constexpr double edge = 1e-6;
    return fitted(seen, tabulated<N>([&](auto, double score) { return score - std::clamp(mean, edge, 1 - edge); }));
}

/// The distribution nearest to `seen` whose mean lies `t` of its standard deviations above one half.
template <std::size_t N>
ByScore<N> withTValue(const ByScore<N>& seen, double t) {
    const double wins = (1 + t / std::hypot(1, t)) / 2;
    const auto winOrLoss = tabulated<N>([&](auto i, double) { return i == 0 ? 1 - wins : i == N - 1 ? wins : 0; });
    // The usual start is uniform. For a large `t` it has no fit, unlike a start that has this `t` already.
    ByScore<N> guess = std::abs(t) < 0.5 ? tabulated<N>([](auto, double) { return 1.0 / N; }) : winOrLoss;
    ByScore<N> best = seen;
    for (int round = 0; round < 10; ++round) {
        const double mean = summed<N>([&](auto i, double score) { return guess[i] * score; });
        const double sigma =
            std::sqrt(summed<N>([&](auto i, double score) { return guess[i] * (score - mean) * (score - mean); }));
        const auto offsets = tabulated<N>([&](auto, double score) {
            return score - 0.5 - t * (sigma + (score - mean) * (score - mean) / sigma) / 2;
        });
        if (std::ranges::min(offsets) >= 0 || std::ranges::max(offsets) <= 0)
            break;
        best = fitted(seen, offsets);
        const auto moves = tabulated<N>([&](auto i, double) { return std::abs(best[i] - guess[i]); });
        if (std::ranges::max(moves) < 1e-4)
            break;
        guess = best;
    }
    return best;
}

template <std::size_t N>
ByScore<N> likeliest(const ByScore<N>& seen, Sprt::Model model, double elo) {
    constexpr double mostT = 100;
    constexpr double gamesPerSample = (N - 1) / 2.0;
    if (model == Sprt::Model::Normalized)
        return withTValue(seen, std::clamp(elo * std::sqrt(gamesPerSample) / normalizedEloScale, -mostT, mostT));
    if (model == Sprt::Model::Logistic || gamesPerSample > 1)
        return withMean(seen, expectedScore(elo));
    const double drawElo = 200 * std::log10((1 - seen.front()) * (1 - seen.back()) / (seen.front() * seen.back()));
    return withMean(seen, (1 + expectedScore(elo - drawElo) - expectedScore(-elo - drawElo)) / 2);
}

template <std::size_t N>
double llrOfCounts(const Sprt& test, const std::array<int, N>& counts) {
    const auto padded = tabulated<N>([&](auto i, double) { return counts[i] == 0 ? 1e-3 : counts[i]; });
    const double total = std::accumulate(padded.begin(), padded.end(), 0.0);
    const auto seen = tabulated<N>([&](auto i, double) { return padded[i] / total; });
    const ByScore<N> underH0 = likeliest(seen, test.model, test.elo0);
    const ByScore<N> underH1 = likeliest(seen, test.model, test.elo1);
    const double llr = summed<N>([&](auto i, double) { return padded[i] * std::log(underH1[i] / underH0[i]); });
    return std::isfinite(llr) ? llr : 0;
}

} // namespace

bool Sprt::isSound() const {
    return std::isfinite(elo0) && std::isfinite(elo1) && elo0 < elo1 && alpha > 0 && beta > 0 && alpha + beta < 1;
}

double Sprt::lowerBound() const {
    return std::log(beta) - std::log1p(-alpha);
}

double Sprt::upperBound() const {
    return std::log1p(-beta) - std::log(alpha);
}

double Sprt::llrOf(const Record& record) const {
    if (model == Model::Bayesian && (record.wins == 0 || record.losses == 0))
        return 0;
    return llrOfCounts(*this, std::array{record.losses, record.draws, record.wins});
}

double Sprt::llrOf(const Pentanomial& pairs) const {
    return llrOfCounts(*this, pairs);
}

std::optional<Sprt::Hypothesis> Sprt::accepts(double llr) const {
    if (llr >= upperBound())
        return Hypothesis::H1;
    return llr <= lowerBound() ? std::optional(Hypothesis::H0) : std::nullopt;
}

} // namespace shoal::stats
