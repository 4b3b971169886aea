#include "core/state/game.h"

#include "core/chess/diagram.h"
#include "core/chess/fen.h"
#include "core/chess/variant.h"

#include <cmath>

namespace shoal::state {
namespace {

constexpr double mostPawns = 500'000;
constexpr std::int32_t noMillipawns = 1 << 29;

} // namespace

BriefEval::BriefEval(const Ply& ply) {
    const auto* pawns = std::get_if<events::Pawns>(&ply.figures().eval);
    const auto millipawns = pawns ? std::lround(std::clamp(pawns->value, -mostPawns, mostPawns) * 1000) : noMillipawns;
    m_bits = static_cast<std::int32_t>(2 * millipawns) + (ply.mover() == Color::White ? 0 : 1);
}

std::optional<double> BriefEval::pawns() const {
    const std::int32_t millipawns = m_bits >> 1;
    return millipawns == noMillipawns ? std::nullopt : std::optional(millipawns / 1000.0);
}

Color Game::turn() const {
    return chess::turnAt(ply);
}

std::vector<BriefEval> briefEvalsOf(const Game& game) {
    if (!game.play)
        return game.briefEvals;
    std::vector<BriefEval> evals;
    evals.reserve(game.play->plies.size() - game.play->bookPlies);
    for (int index = game.play->bookPlies; index < game.play->plies.size(); ++index)
        evals.emplace_back(game.play->plies[index]);
    return evals;
}

std::optional<chess::Position> positionOf(std::string_view fen, std::string_view variant) {
    const chess::Ruleset rules = chess::rulesetOf(variant);
    if (rules == chess::Ruleset::Other)
        return std::nullopt;
    const auto position =
        chess::parseFen(fen, {.chess960 = rules == chess::Ruleset::Chess960, .dropFalseCastling = true});
    return position ? std::optional(*position) : std::nullopt;
}

} // namespace shoal::state
