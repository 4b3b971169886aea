#pragma once

#include "core/state/state.h"

#include <deque>

namespace shoal::state {

/// The events that bring a late viewer to a state: standings, pairings, and each game on a board with all its moves.
/// They are made a game at a time, so that a long history costs its hub neither a pause nor memory.
class CatchUp {
public:
    /// Running clocks are given as they stand at `moment`.
    CatchUp(State state, Duration moment);

    std::optional<events::Event> next();

private:
    struct Opening {
        TournamentId tournament;
        bool continues;
    };
    struct Games {
        TournamentId tournament;
        int next;
    };
    struct Closing {
        TournamentId tournament;
    };
    /// Follows the run's last tournament, and so all its games.
    struct RunSummary {
        TournamentId last;
    };
    using Chapter = std::variant<Opening, Games, Closing, RunSummary, SourceId>;

    void tell(const Opening& opening);
    void tell(const Games& games);
    void tell(const Closing& closing);
    void tell(const RunSummary& summary);
    void tell(SourceId id);
    void tellGame(const Game& game);
    void tellWorker(const Worker& worker);
    void tellWhole(const Game& game, const Play& play);
    void tellThinking(const Game& game, const Play& play);
    void tellResultsWithoutGames(const Tournament& tournament);
    void say(events::Body body, std::string_view board = {});

    State m_state;
    Duration m_moment;
    std::deque<Chapter> m_chapters;
    SourceId m_source{};
    std::deque<events::Event> m_told;
};

} // namespace shoal::state
