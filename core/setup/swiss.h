#pragma once

#include "core/setup/swiss_pairing.h"
#include "core/setup/waves.h"

namespace shoal::setup {

/// A wave is a round, or one pair of the play-off between two level leaders.
class Swiss final : public Waves {
public:
    explicit Swiss(const Settings& settings);

    static std::int64_t mostGamesOf(const Settings& settings);

    std::int64_t openingsNeeded() const override;

private:
    void advance() override;
    int pairsToCome() const override;

    void drawRound();
    void breakTie();
    std::vector<SwissPlayer> ranking() const;

    Format m_format;
    std::vector<int> m_seeds;
    /// By engine.
    std::vector<SwissPlayer> m_players;
    int m_round = 0;
    int m_tieBreaks = 0;
};

} // namespace shoal::setup
