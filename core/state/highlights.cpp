#include "core/state/highlights.h"

#include "core/base/overloaded.h"
#include "core/state/forfeits.h"

#include <cmath>
#include <ranges>

namespace shoal::state {
namespace {

using events::Outcome;
using Kind = Highlight::Kind;

/// Evals are compared as expected scores, so that +8 and +12 are much the same, and 0 and +2 are not.
constexpr double notableGap = 0.15;

/// A game's engine moves, counted back from its latest.
class LatestMoves {
public:
    LatestMoves(const Play& play, const Tournament& tournament) : m_play(&play), m_tournament(&tournament) {}

    /// None in the book, and beyond a gap of lost moves.
    const Ply* at(int back) const {
        const int index = m_play->plies.size() - 1 - back;
        const bool isThere = index >= m_play->bookPlies;
        return isThere && m_play->plies[index].number() == m_play->plies.back().number() - back ? &m_play->plies[index]
                                                                                                : nullptr;
    }

    events::Eval eval(int back) const {
        const Ply* ply = at(back);
        return ply ? m_tournament->fromWhite(ply->figures().eval, ply->mover()) : events::Eval();
    }

    double gap(int back, int further) const {
        const auto one = whiteChancesOf(eval(back));
        const auto other = whiteChancesOf(eval(further));
        return one && other ? std::abs(*one - *other) : 0;
    }

    std::optional<double> pawnsBetween(int back, int further) const {
        const std::array evals{eval(back), eval(further)};
        const auto* one = std::get_if<events::Pawns>(&evals.front());
        const auto* other = std::get_if<events::Pawns>(&evals.back());
        return one && other ? std::optional(std::abs(one->value - other->value)) : std::nullopt;
    }

    bool liesFar(int back, int further) const {
        // Most moves are spared the exponentials.
        constexpr double leastPawns = notableGap / (chess::scoreSteepness / 4);
        return pawnsBetween(back, further).value_or(leastPawns) >= leastPawns && gap(back, further) >= notableGap;
    }

    bool swings(int back) const { return liesFar(back, back + 2); }
    bool disagrees(int back) const { return liesFar(back, back + 1); }

    bool isShortOfTime(int back) const {
        const Ply* ply = at(back);
        const Duration left = ply ? ply->figures().timeLeft : 0ms;
        return left > 0ms && left < std::min<Duration>(m_play->startClocks[ply->mover()] / 25, 1min);
    }

    /// How many moves in a row it has held for, up to `most`.
    int runOf(bool (LatestMoves::*holds)(int) const, int most) const {
        int run = 0;
        while (run < most && (this->*holds)(run))
            ++run;
        return run;
    }

    /// It holds now, and has not for so many moves before.
    bool isNew(bool (LatestMoves::*holds)(int) const, int moves, int stride = 1) const {
        const auto heldAt = [&](int back) { return (this->*holds)(back * stride); };
        return heldAt(0) && std::ranges::none_of(std::views::iota(1, moves + 1), heldAt);
    }

private:
    const Play* m_play;
    const Tournament* m_tournament;
};

/// The game that the last one counted completes a pair with, if that ended not long ago.
const Counted* firstOfPair(const SharedList<std::optional<Counted>>& results, const Counted& second) {
    constexpr int furthestBack = 600;
    const ByColor<PlayerId> reversed{second.players.black, second.players.white};
    int unpairedLikeThis = 0;
    const Counted* first = nullptr;
    for (int index = std::max(results.size() - furthestBack, 0); index < results.size() - 1; ++index) {
        const std::optional<Counted>& other = results[index];
        if (!other || other->opening != second.opening)
            continue;
        unpairedLikeThis += other->players == second.players ? 1 : other->players == reversed ? -1 : 0;
        first = other->players == reversed ? &*other : first;
    }
    return unpairedLikeThis < 0 ? first : nullptr;
}

} // namespace

std::optional<double> whiteChancesOf(const events::Eval& eval) {
    using Chances = std::optional<double>;
    return match(
        eval, [](events::NoEval) { return Chances(); },
        [](events::Pawns pawns) { return Chances(chess::expectedScoreAt(pawns.value)); },
        [](events::MateIn mate) { return mate.moves == 0 ? Chances() : Chances(mate.moves > 0 ? 1 : 0); });
}

std::optional<Highlight> highlightOfMove(const Game& game, const Tournament& tournament) {
    // Longer than it takes to find out that a feed's evals take the mover's view.
    constexpr int lastingDisagreement = Tournament::decisiveLead + 2;
    if (!game.play || game.play->plies.empty())
        return std::nullopt;
    const LatestMoves moves(*game.play, tournament);
    const Ply& last = game.play->plies.back();
    const auto found = [&](Kind kind, std::optional<double> size) {
        return Highlight{.kind = kind, .side = last.mover(), .game = game.id, .ply = last.number(), .size = size};
    };
    if (moves.isNew(&LatestMoves::swings, 16))
        return found(Kind::Swing, moves.pawnsBetween(0, 2));
    if (moves.runOf(&LatestMoves::disagrees, lastingDisagreement + 1) == lastingDisagreement)
        return found(Kind::Disagreement, moves.pawnsBetween(0, 1));
    if (moves.isNew(&LatestMoves::isShortOfTime, 40, 2))
        return found(Kind::TimeTrouble, toSeconds(last.figures().timeLeft));
    return std::nullopt;
}

std::optional<Highlight> highlightOfEnd(const Game& game, const Ledger& ledger) {
    if (!game.result || !game.result->counts())
        return std::nullopt;
    const Outcome outcome = game.result->outcome;
    if (const auto side = forfeiterOf(game))
        return Highlight{.kind = Kind::Forfeit, .side = *side, .game = game.id, .ply = game.ply};
    const std::optional<Counted>& last = ledger.results().back();
    // A report that reads only results has no use for the search.
    const bool mayEndPair =
        last && last->game == game.id && last->opening != 0 && game.play && !game.play->plies.empty();
    const Counted* first = mayEndPair ? firstOfPair(ledger.results(), *last) : nullptr;
    const double points =
        first ? (halfPointsOf(Color::White, outcome) + halfPointsOf(Color::Black, first->outcome)) / 2.0 : 1;
    if (points == 1)
        return std::nullopt;
    return Highlight{.kind = Kind::DecisivePair,
                     .side = points > 1 ? Color::White : Color::Black,
                     .game = game.id,
                     .ply = game.ply,
                     .size = std::max(points, 2 - points)};
}

double excitementOf(const Game& game, const Tournament& tournament) {
    constexpr int rememberedPlies = 12;
    if (!game.isRunning() || !game.play)
        return 0;
    const LatestMoves moves(*game.play, tournament);
    double change = 0;
    for (int back = 0; back < rememberedPlies; ++back)
        change = std::max(change, moves.gap(back, back + 2) * (rememberedPlies - back) / rememberedPlies);
    // Most is at stake halfway between a draw and a win.
    const double lead = std::abs(whiteChancesOf(moves.eval(0)).value_or(0.5) - 0.5);
    const double tension = 16 * lead * (0.5 - lead);
    const double hurry = moves.isShortOfTime(0) || moves.isShortOfTime(1) ? 0.5 : 0;
    return 0.01 + tension / 2 + std::min(change / notableGap, 1.5) + std::min(moves.gap(0, 1) / notableGap, 1.5) / 2 +
           hurry;
}

} // namespace shoal::state
