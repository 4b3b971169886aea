#include "core/state/forfeits.h"

#include "core/chess/diagram.h"

#include <map>

namespace shoal::state {

int numberOf(const Game& game) {
    return game.number > 0 ? game.number : indexOf(game.id) + 1;
}

std::optional<Color> forfeiterOf(const events::GameResult& result, std::string_view lastFen) {
    if (!result.counts() || !isForfeit(result.reason))
        return std::nullopt;
    const std::optional<Color> loser = loserOf(result.outcome);
    return loser || lastFen.empty() ? loser : chess::FenFields(lastFen).turn;
}

std::optional<Color> forfeiterOf(const Game& game) {
    return game.result ? forfeiterOf(*game.result, game.fen) : std::nullopt;
}

bool hasFlagged(const Game& game, Color side) {
    return game.result && game.result->reason == events::Reason::TimeLoss && forfeiterOf(game) == side;
}

std::vector<Forfeits> forfeitsOf(const State& state, const Scope& scope) {
    std::map<std::pair<std::string, events::Reason>, std::vector<int>> numbers;
    for (const std::optional<Counted>& result : state.ledger().results()) {
        if (!result || !isForfeit(result->reason) || !scope.includes(state, result->tournament))
            continue;
        const auto game = result->game ? state.findGame(*result->game) : std::nullopt;
        if (const auto side = game ? forfeiterOf(**game) : loserOf(result->outcome))
            numbers[{state.ledger().nameOf(result->players[*side]), result->reason}].push_back(game ? numberOf(**game)
                                                                                                    : result->number);
    }
    std::vector<Forfeits> all;
    all.reserve(numbers.size());
    for (auto& [key, games] : numbers)
        all.push_back({key.first, key.second, std::move(games)});
    return all;
}

} // namespace shoal::state
