#pragma once

#include "core/feed/playhead.h"
#include "ui/parts/jobs.h"
#include "ui/watch/arrangement.h"
#include "ui/watch/tile.h"

namespace shoal::ui {

/// Says what each place of the grid shows: the boards as the spectator has arranged them, then the workers' jobs.
class Seating {
public:
    /// Boards keep their places, and new ones join at the end.
    void update(const state::State& state, const feed::Playhead& playhead);
    /// Filters and sorts the boards anew.
    void rearrange();
    void setArrangement(Arrangement arrangement);
    /// Gives the place that the board then has, unless the filter now hides it.
    std::optional<int> togglePin(int place);

    int count() const { return static_cast<int>(m_order.size() + m_jobs.size()); }
    bool isPinned(int place) const { return gameAt(place) && m_arrangement.pinned.contains(m_order[place]); }
    /// None for a job.
    std::optional<state::GameId> gameAt(int place) const;
    /// Valid until the next call.
    const Tile& tileAt(int place, Duration moment);

private:
    struct GameSeat {
        std::optional<Shared<state::Game>> game;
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

    void seatGame(int board, const feed::Playhead& playhead);
    void seatJobs(const state::Source& source, const Shared<state::Worker>& worker);

    state::State m_state;
    Arrangement m_arrangement;
    /// By board, and the boards by place.
    std::vector<GameSeat> m_games;
    std::vector<int> m_order;
    std::map<state::SourceId, WorkerSeats> m_workers;
    std::vector<JobSeat> m_jobs;
    Tile m_silentJob;
};

} // namespace shoal::ui
