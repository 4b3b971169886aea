#include "ui/watch/seating.h"

namespace shoal::ui {

void Seating::update(const state::State& state) {
    if (state.events() < m_state.events())
        m_workers.clear();
    m_state = state;
    seatGames();
    m_jobs.clear();
    for (const state::Source& source : m_state.sources()) {
        if (source.worker)
            seatJobs(source, *source.worker);
    }
}

void Seating::seatGames() {
    std::size_t place = 0;
    for (const state::Board& board : m_state.boards()) {
        const auto game = board.game ? m_state.findGame(*board.game) : std::nullopt;
        if (!game)
            continue;
        if (place == m_games.size())
            m_games.push_back({*game});
        else if (!m_games[place].game.isSameAs(*game))
            m_games[place] = {*game};
        ++place;
    }
    m_games.resize(place);
}

void Seating::seatJobs(const state::Source& source, const Shared<state::Worker>& worker) {
    auto& [seen, seats, tiles] = m_workers[source.id];
    if (!seen || !seen->isSameAs(worker)) {
        seen = worker;
        seats.update(*worker);
        tiles.clear();
        for (const state::Job& job : seats.jobs())
            tiles.push_back(Tiles::ofJob(source, job));
        const events::WorkerStatus& status = worker->status;
        const bool isAtWork = !worker->jobs.empty() || status.phase == events::WorkerPhase::Running;
        if (tiles.empty() || !isAtWork)
            tiles.assign(std::max<std::size_t>(tiles.size(), 1), Tiles::ofIdleWorker(source, status));
    }
    const bool hasStopped = worker->status.phase >= events::WorkerPhase::Stopped;
    for (const Tile& tile : tiles)
        m_jobs.push_back({&tile, hasStopped ? Duration::max() : source.silentFrom()});
}

const Tile& Seating::tileAt(int place, Duration moment) {
    moment = std::max(moment, m_state.now());
    if (place >= std::ssize(m_games)) {
        const JobSeat& job = m_jobs[place - m_games.size()];
        if (moment < job.silentFrom)
            return *job.tile;
        Tiles::markSilent(m_silentJob = *job.tile);
        return m_silentJob;
    }
    const state::Game& game = *m_games[place].game;
    std::optional<Tile>& made = m_games[place].tile;
    Tile& tile = made ? *made : made.emplace(Tiles::ofGame(m_state, game));
    Tiles::advance(tile, m_state, game, moment);
    return tile;
}

} // namespace shoal::ui
