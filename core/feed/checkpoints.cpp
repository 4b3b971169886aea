#include "core/feed/checkpoints.h"

#include <future>

namespace shoal::feed {
namespace {

using state::State;

std::int64_t bytesWithoutMoves(const state::Play& play) {
    constexpr std::size_t textsOfAGame = 750;
    std::size_t bytes = sizeof(state::Game) + textsOfAGame;
    for (const state::Message& message : play.messages)
        bytes += sizeof message + message.text.size();
    for (const Shared<events::NetworkSample>& sample : play.networkSamples)
        bytes += sample->moves.size() * sizeof(events::NetworkMove);
    for (const chess::Color side : chess::bothColors)
        bytes += play.thinking[side].others.size() * 2 * sizeof(events::Status);
    return static_cast<std::int64_t>(bytes);
}

/// About what two states do not share of their past: the chunks that new results changed, and what has been forgotten.
std::int64_t bytesBetween(const State& before, const State& after) {
    constexpr std::int64_t bytesChangedByAResult = 4000;
    constexpr std::int64_t bytesOfTablesPerResult = 12;
    constexpr std::int64_t bytesPerForgottenGame = 2500;
    const std::int64_t results = after.ledger().results().size();
    const std::int64_t added = std::abs(results - before.ledger().results().size());
    return std::min(added * bytesChangedByAResult, results * bytesOfTablesPerResult) + 2 * results +
           (after.forgottenGames() - before.forgottenGames()) * bytesPerForgottenGame;
}

State withPlies(State state, const std::vector<Checkpoint::Progress>& games) {
    for (const auto& [game, count, moves] : games) {
        if (std::optional<state::Plies> plies = moves->first(count))
            state.replacePlies(game, std::move(*plies));
        else
            state.letGo(game);
    }
    return state;
}

} // namespace

/// A new thread has a heap of its own. In this one's, the moves would be strewn over the holes between checkpoints, and
/// waiting for that memory would be most of a seek.
State Checkpoint::whole() const {
    return games.empty() ? outline : std::async(std::launch::async, withPlies, outline, std::cref(games)).get();
}

Checkpoints::Checkpoints(const State& start, std::int64_t spacing, std::int64_t budgetBytes)
    : m_spacing(spacing), m_budgetBytes(budgetBytes), m_all(1, Checkpoint{start}) {}

void Checkpoints::tend(const State& head, std::int64_t begin, std::int64_t end) {
    constexpr std::size_t mostCheckpoints = 1024;
    if (m_budgetBytes == 0)
        return;
    while (!m_all.empty() && m_all.front().place < begin)
        m_all.pop_front();
    if (!m_all.empty() && end - m_all.back().place < m_spacing)
        return;
    add(head, end);
    if (bytes() > m_budgetBytes || m_all.size() > mostCheckpoints)
        thin();
}

void Checkpoints::add(const State& head, std::int64_t place) {
    Checkpoint& checkpoint = m_all.emplace_back(Checkpoint{head, place});
    auto earlier = std::exchange(m_onBoards, {});
    for (const state::Board& board : head.boards()) {
        const auto game = head.gameOn(board);
        if (!game || !(*game)->play)
            continue;
        const state::GameId id = (*game)->id;
        const state::Play& play = *(*game)->play;
        const auto known = earlier.extract(id);
        const auto& moves = m_onBoards[id] = known ? known.mapped() : std::make_shared<PlyStore::Moves>(m_store);
        moves->hold(play.plies);
        checkpoint.outline.replacePlies(id, {});
        checkpoint.games.push_back({id, play.plies.size(), moves});
        checkpoint.boardBytes += bytesWithoutMoves(play);
    }
    for (const auto& [id, moves] : earlier) {
        if (moves.use_count() > 1)
            moves->putAway();
    }
}

std::int64_t Checkpoints::bytes() const {
    std::int64_t sum = 0;
    for (std::size_t index = 1; index < m_all.size(); ++index)
        sum += m_all[index].boardBytes + bytesBetween(m_all[index - 1].outline, m_all[index].outline);
    return sum;
}

void Checkpoints::thin() {
    for (std::size_t index = 1; 2 * index < m_all.size(); ++index)
        m_all[index] = std::move(m_all[2 * index]);
    m_all.resize((m_all.size() + 1) / 2);
    m_spacing *= 2;
}

} // namespace shoal::feed
