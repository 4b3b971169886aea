#pragma once

#include <array>
#include <numbers>
#include <optional>

namespace shoal::stats {

inline constexpr double normalizedEloScale = 800 / std::numbers::ln10;

/// Games from one engine's view.
struct Record {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(int halfPoints) { ++(halfPoints == 2 ? wins : halfPoints == 1 ? draws : losses); }
    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
    bool operator==(const Record&) const = default;
};

/// The pairs of games in which an engine took 0, ½, 1, 1½ and 2 points.
using Pentanomial = std::array<int, 5>;

/// A figure is absent where it has no finite value, as Elo at a score of 100%. Errors are half the 95% interval.
struct Strength {
    std::optional<double> elo;
    std::optional<double> eloError;
    std::optional<double> normalizedElo;
    std::optional<double> normalizedEloError;
    /// The likelihood of superiority, from 0 to 1.
    std::optional<double> los;

    /// Where all results are alike, the formulas give an error of zero and certainty, however few the games.
    bool hasSpread() const { return normalizedElo.has_value(); }
};

Strength strengthOf(const Record& record);
/// Pairs share an opening, so they give a narrower and truer error than their games taken singly.
Strength strengthOf(const Pentanomial& pairs);

} // namespace shoal::stats
