#include "core/state/report.h"

namespace shoal::state {

std::vector<const Game*> gamesOf(const State& state, const Scope& scope) {
    std::vector<const Game*> games;
    for (const Game& game : state.games()) {
        if (scope.includes(state, game.tournament))
            games.push_back(&game);
    }
    return games;
}

std::optional<std::string_view> resultCode(const Game& game) {
    if (!game.result)
        return std::nullopt;
    return codeOf(game.result->counts() ? game.result->outcome : events::Outcome::Unfinished);
}

std::string reasonText(const Game& game) {
    return game.result ? game.result->detail.value_or(std::string(describe(game.result->reason))) : "";
}

} // namespace shoal::state
