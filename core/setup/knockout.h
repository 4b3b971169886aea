#pragma once

#include "core/setup/waves.h"

namespace shoal::setup {

/// A bracket, padded with byes for the top seeds. A match ends as soon as it is decided, so a wave holds only the
/// pairs that are needed whatever their results.
class Knockout final : public Waves {
public:
    explicit Knockout(const Settings& settings);

    static std::int64_t mostGamesOf(const Settings& settings);

    std::int64_t openingsNeeded() const override;

private:
    struct Match {
        /// Places among the seeds, the higher first. A second beyond the last seed is a bye.
        std::array<int, 2> seeds{};
        /// What the two had when the match began.
        std::array<int, 2> halfPointsBefore{};
        int pairs = 0;
        std::optional<int> winner;
    };

    void advance() override;
    int pairsToCome() const override;

    void drawRound(const std::vector<int>& bracket);
    void continueMatch(Match& match, int place);
    int halfPointsIn(const Match& match, int side) const;
    int pairsOf(int round) const;

    Format m_format;
    std::vector<int> m_seeds;
    int m_rounds;
    int m_round = 0;
    std::int64_t m_firstOpening = 0;
    std::vector<Match> m_matches;
};

} // namespace shoal::setup
