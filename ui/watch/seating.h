#pragma once

#include "ui/parts/jobs.h"
#include "ui/watch/tile.h"

namespace shoal::ui {

/// Says what each place of the grid shows: the boards in the order in which they appeared, then the workers' jobs.
class Seating {
public:
    void update(const state::State& state);

    int count() const { return static_cast<int>(m_games.size() + m_jobs.size()); }
    /// Valid until the next call.
    const Tile& tileAt(int place, Duration moment);
    /// None for a worker's job.
    std::optional<state::GameId> gameAt(int place) const {
        return place >= 0 && place < std::ssize(m_games) ? std::optional(m_games[place].game->id) : std::nullopt;
    }

private:
    struct GameSeat {
        Shared<state::Game> game;
        /// Made when it is first asked for.
        std::optional<Tile> tile;
    };

    struct WorkerSeats {
        std::optional<Shared<state::Worker>> seen;
        JobSeats seats;
        std::vector<Tile> tiles;
    };

    struct JobSeat {
        const Tile* tile = nullptr;
        Duration silentFrom{};
    };

    void seatGames();
    void seatJobs(const state::Source& source, const Shared<state::Worker>& worker);

    state::State m_state;
    std::vector<GameSeat> m_games;
    std::map<state::SourceId, WorkerSeats> m_workers;
    std::vector<JobSeat> m_jobs;
    Tile m_silentJob;
};

} // namespace shoal::ui
