#include "core/stats/elo.h"

#include <cmath>
#include <span>

namespace shoal::stats {
namespace {

constexpr double z95 = 1.959963984540054;

std::optional<double> ifFinite(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double eloOf(double score) {
    return 400 * std::log10(score / (1 - score));
}

/// `counts` says how often each score occurred, in even steps from 0 to 1.
Strength strengthOf(std::span<const int> counts, int gamesPerSample) {
    const auto sumOf = [counts](const auto& term) {
        double sum = 0;
        for (std::size_t i = 0; i < counts.size(); ++i)
            sum += counts[i] * term(static_cast<double>(i) / static_cast<double>(counts.size() - 1));
        return sum;
    };
    const double samples = sumOf([](double) { return 1.0; });
    const double mean = sumOf([](double score) { return score; }) / samples;
    const double variance = sumOf([mean](double score) { return (score - mean) * (score - mean); }) / samples;
    const double margin = z95 * std::sqrt(variance / samples);
    const double scale = normalizedEloScale / std::sqrt(gamesPerSample * variance);
    return {.elo = ifFinite(eloOf(mean)),
            .eloError = ifFinite((eloOf(mean + margin) - eloOf(mean - margin)) / 2),
            .normalizedElo = ifFinite((mean - 0.5) * scale),
            .normalizedEloError = ifFinite(margin * scale),
            .los = ifFinite((1 + std::erf((mean - 0.5) / std::sqrt(2 * variance / samples))) / 2)};
}

} // namespace

Strength strengthOf(const Record& record) {
    return strengthOf(std::array{record.losses, record.draws, record.wins}, 1);
}

Strength strengthOf(const Pentanomial& pairs) {
    return strengthOf(pairs, 2);
}

} // namespace shoal::stats
