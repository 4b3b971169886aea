#include "core/insight/pair.h"

#include "core/chess/fen_fields.h"
#include "core/insight/moment.h"

namespace shoal::insight {
namespace {

bool mayCount(const state::Game& game) {
    return !game.result || game.result->counts();
}

bool showSameBoard(std::string_view fen, std::string_view otherFen) {
    return !fen.empty() && chess::FenFields(fen).board == chess::FenFields(otherFen).board;
}

} // namespace

std::optional<state::GameId> reversedOf(const state::State& state, const state::Game& game) {
    if (game.openingHash.empty() || !mayCount(game))
        return std::nullopt;
    std::size_t alikeBefore = 0;
    std::vector<state::GameId> reversed;
    for (const state::Game& other : state.games()) {
        if (other.openingHash != game.openingHash || other.id == game.id || !mayCount(other))
            continue;
        if (other.names == game.names)
            alikeBefore += other.id < game.id ? 1 : 0;
        else if (other.names.white == game.names.black && other.names.black == game.names.white)
            reversed.push_back(other.id);
    }
    return alikeBefore < reversed.size() ? std::optional(reversed[alikeBefore]) : std::nullopt;
}

std::optional<Departure> departureOf(const state::Play& play, const state::Play& other) {
    for (int index = 0; index < play.plies.size(); ++index) {
        const state::Ply& ply = play.plies[index];
        const int otherIndex = pliesUpTo(other, ply.number()) - 1;
        if (otherIndex < 0 || other.plies[otherIndex].number() != ply.number() ||
            showSameBoard(ply.fen(), other.plies[otherIndex].fen()))
            continue;
        if (!showSameBoard(fenBefore(play, index), fenBefore(other, otherIndex)))
            break;
        return Departure{index, otherIndex};
    }
    return std::nullopt;
}

} // namespace shoal::insight
