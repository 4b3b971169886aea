#pragma once

#include "core/state/game.h"

namespace shoal::insight {

using NetworkSamples = QList<Shared<events::NetworkSample>>;

/// How a network engine's view of one move has grown during a search.
struct Candidate {
    struct Sample {
        /// The visits of all moves.
        double total = 0;
        /// This move's part of them, from 0 to 1.
        double share = 0;
        double q = 0;

        bool operator==(const Sample&) const = default;
    };

    events::NetworkMove latest;
    std::vector<Sample> samples;
    /// It is here only because the network likes it best before any search.
    bool isPolicyOnly = false;
};

enum class Ranking : std::uint8_t { Visits, Q };

/// The five best moves of the latest sample among those whose Q is within 1 of the best. A ranking by visits adds the
/// move with the highest policy if it is missing.
std::vector<Candidate> candidatesOf(const NetworkSamples& samples, Ranking ranking);

} // namespace shoal::insight
