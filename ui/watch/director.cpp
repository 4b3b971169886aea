#include "ui/watch/director.h"

namespace shoal::ui {

std::optional<state::GameId> Director::cut(const state::State& state, Instant now) {
    const auto excitement = [&](std::optional<state::GameId> id) {
        const auto game = id ? state.findGame(*id) : std::nullopt;
        return game ? excitementOf(**game, state.tournamentOf(**game)) : 0;
    };
    const double current = excitement(m_game);
    m_endSeenAt = m_game && current == 0 ? m_endSeenAt.value_or(now) : std::optional<Instant>();
    if (m_game && now < (m_endSeenAt ? *m_endSeenAt + stayAfterEnd : m_cutAt + leastStay))
        return std::nullopt;

    std::optional<state::GameId> best;
    double toBeat = current == 0 ? 0 : 1.3 * current + 0.2;
    for (const state::Board& board : state.boards()) {
        if (const double offered = excitement(board.game); offered > toBeat) {
            best = board.game;
            toBeat = offered;
        }
    }
    if (best) {
        m_game = best;
        m_cutAt = now;
        m_endSeenAt.reset();
    }
    return best;
}

} // namespace shoal::ui
