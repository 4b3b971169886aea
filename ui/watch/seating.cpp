#include "ui/watch/seating.h"

namespace shoal::ui {
namespace {

/// A result stays in sight for a moment, though the next game has begun on its board.
bool lingers(const state::Game& game, const feed::Playhead& playhead) {
    const Duration stay = std::min(scaled(3s, playhead.pace), (game.endedAt - game.startedAt) / 4);
    return game.result && playhead.moment >= game.endedAt && playhead.moment < game.endedAt + stay;
}

} // namespace

void Seating::update(const state::State& state, const feed::Playhead& playhead) {
    if (state.events() < m_state.events())
        m_workers.clear();
    m_state = state;
    m_games.resize(state.boards().size());
    for (int board = 0; board < std::ssize(m_games); ++board)
        seatGame(board, playhead);
    std::erase_if(m_order, [this](int board) { return board >= std::ssize(m_games) || !m_games[board].game; });
    m_jobs.clear();
    for (const state::Source& source : m_state.sources()) {
        if (source.worker && m_arrangement.admits(source))
            seatJobs(source, *source.worker);
    }
}

void Seating::seatGame(int board, const feed::Playhead& playhead) {
    GameSeat& seat = m_games[board];
    const std::optional<state::GameId> id = m_state.boards()[board].game;
    auto game = id ? m_state.findGame(*id) : std::nullopt;
    if (seat.game && game && seat.game->isSameAs(*game))
        return;
    const bool isOther = !seat.game || (*seat.game)->id != id;
    if (const auto last = seat.game && isOther ? m_state.findGame((*seat.game)->id) : std::nullopt;
        last && lingers(**last, playhead)) {
        if ((*seat.game)->isRunning())
            seat = {last};
        return;
    }
    const bool mayJoin = game && (isOther || (*game)->isRunning() != (*seat.game)->isRunning());
    if (mayJoin && m_arrangement.admits(m_state, **game) && std::ranges::count(m_order, board) == 0)
        m_order.push_back(board);
    seat = {std::move(game)};
}

void Seating::rearrange() {
    std::vector<const state::Game*> games;
    games.reserve(m_games.size());
    for (const GameSeat& seat : m_games)
        games.push_back(seat.game ? &**seat.game : nullptr);
    m_order = m_arrangement.boardsOf(m_state, games);
}

void Seating::setArrangement(Arrangement arrangement) {
    arrangement.pinned = m_arrangement.pinned;
    m_arrangement = std::move(arrangement);
    rearrange();
}

std::optional<int> Seating::togglePin(int place) {
    if (!gameAt(place))
        return place;
    const int board = m_order[place];
    if (m_arrangement.pinned.erase(board) == 0)
        m_arrangement.pinned.insert(board);
    rearrange();
    const auto found = std::ranges::find(m_order, board);
    return found == m_order.end() ? std::nullopt : std::optional(static_cast<int>(found - m_order.begin()));
}

std::optional<state::GameId> Seating::gameAt(int place) const {
    return place < std::ssize(m_order) ? std::optional((*m_games[m_order[place]].game)->id) : std::nullopt;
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
    if (place >= std::ssize(m_order)) {
        const JobSeat& job = m_jobs[place - m_order.size()];
        if (moment < job.silentFrom)
            return *job.tile;
        Tiles::markSilent(m_silentJob = *job.tile);
        return m_silentJob;
    }
    auto& [seated, made] = m_games[m_order[place]];
    const state::Game& game = **seated;
    Tile& tile = made ? *made : made.emplace(Tiles::ofGame(m_state, game));
    Tiles::advance(tile, m_state, game, moment);
    return tile;
}

} // namespace shoal::ui
