#pragma once

#include <optional>
#include <set>
#include <vector>

namespace shoal::setup {

struct SwissPlayer {
    int engine = 0;
    int score = 0;
    int byes = 0;
    std::set<int> opponents;
};

struct SwissDraw {
    /// Engines, from the top board down, with the higher-ranked of each board first.
    std::vector<std::pair<int, int>> boards;
    std::optional<int> bye;
};

/// The players are ranked by score and then by seed. Within a score the upper half meets the lower, an odd player
/// moves down, and the last of those with the fewest byes gets one: all as far as that adds no rematch.
SwissDraw drawSwissRound(const std::vector<SwissPlayer>& ranking);

} // namespace shoal::setup
