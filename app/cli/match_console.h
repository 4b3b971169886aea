#pragma once

#include "core/base/result.h"
#include "core/state/state.h"
#include "core/tournament/observer.h"

namespace shoal::cli {

/// Tells a run on standard output, in the lines of fastchess or Cute Chess.
class MatchConsole : public tournament::Observer {
public:
    void setUp(const setup::Settings& settings);

    void began(const tournament::Progress& progress) override;
    void gameStarted(const setup::Fixture& fixture, int totalGames) override;
    void gameEnded(const tournament::PlayedGame& game, bool isKept) override;
    void scored(const events::Event& event) override;
    void overheard(const std::string& engine, const std::string& line) override;
    void warned(const tournament::Warning& warning) override;
    void conclude(const Result<tournament::Conclusion>& conclusion);

private:
    void showScore();
    void showRatings();
    void showOffenders() const;
    bool isCutechess() const { return m_settings->console.style == setup::ConsoleSettings::Style::Cutechess; }

    const setup::Settings* m_settings = nullptr;
    const tournament::Progress* m_progress = nullptr;
    Instant m_start = Clock::now();
    /// Only for a Swiss or a knockout, where Elo does not tell who has won.
    std::optional<state::State> m_placings;
    /// The two engines of the latest game.
    std::pair<int, int> m_latest{0, 1};
    /// How many games there were at the latest line of each kind.
    std::optional<int> m_scoreShownAt;
    std::optional<int> m_ratingsShownAt;
};

} // namespace shoal::cli
