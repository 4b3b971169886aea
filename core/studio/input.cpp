#include "core/studio/input.h"

namespace shoal::studio {

void Input::report(Phase phase, std::string problem) {
    if (m_health.phase == phase && m_health.problem == problem)
        return;
    m_health.phase = phase;
    m_health.problem = std::move(problem);
    emit healthChanged();
}

void Input::report(const feed::Rejections& rejections) {
    if (m_health.rejected == rejections.count)
        return;
    m_health.rejected = rejections.count;
    m_health.firstRejection = rejections.named.front();
    emit healthChanged();
}

bool isPlaying(const state::State& state, std::string_view source) {
    return std::ranges::any_of(state.boards(), [&](const state::Board& board) {
        const auto game = state.gameOn(board);
        return game && (*game)->isRunning() && state.source(board.source).name == source;
    });
}

} // namespace shoal::studio
