#pragma once

#include "core/stats/elo.h"

#include <cstdint>

namespace shoal::stats {

/// A sequential test of whether an engine is `elo1` stronger than another (H1), or only `elo0` (H0).
struct Sprt {
    enum class Model : std::uint8_t { Normalized, Logistic, Bayesian };
    enum class Hypothesis : std::uint8_t { H0, H1 };

    double elo0 = 0;
    double elo1 = 5;
    double alpha = 0.05;
    double beta = 0.05;
    Model model = Model::Normalized;
    /// It takes pairs of games as its samples, which the Bayesian model cannot.
    bool countsPairs = true;

    /// Elo0 lies below elo1, and both error rates are above 0 and together below 1.
    bool isSound() const;
    double lowerBound() const;
    double upperBound() const;

    /// The log-likelihood ratio. It is always finite.
    double llrOf(const Record& record) const;
    double llrOf(const Pentanomial& pairs) const;
    /// None between the bounds.
    std::optional<Hypothesis> accepts(double llr) const;

    bool operator==(const Sprt&) const = default;
};

} // namespace shoal::stats
