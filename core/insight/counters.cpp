#include "core/insight/counters.h"

#include <map>
#include <ranges>

namespace shoal::insight {
namespace {

std::vector<chess::Figure> menOn(const chess::Diagram& diagram) {
    std::vector<chess::Figure> men;
    std::ranges::remove_copy_if(diagram.figures(), std::back_inserter(men), &chess::Figure::isWall);
    return men;
}

int worthOf(char letter) {
    constexpr std::array worths{1, 3, 3, 5, 9, 0};
    const auto role = chess::roleOf(letter);
    return role ? worths[static_cast<std::size_t>(*role)] : 4;
}

/// As the feed says or, if it does not, as the game shows.
std::optional<int> repetitionsAt(const state::Game& game, const Moment& moment) {
    const state::Play& play = *game.play;
    if (moment.played > 0 && play.plies[moment.played - 1].figures().repetitions > 0)
        return play.plies[moment.played - 1].figures().repetitions;
    const auto position = state::positionOf(moment.fen, game.variant);
    if (!position)
        return std::nullopt;
    int count = 1;
    const int reach = std::min({position->setup().halfmoveClock, moment.played, 2 * Counters::fiftyMoveLimit});
    for (int index = moment.played - reach; index < moment.played; ++index) {
        const auto earlier = state::positionOf(index == 0 ? play.rootFen : play.plies[index - 1].fen(), game.variant);
        count += earlier && isSamePosition(*earlier, *position) ? 1 : 0;
    }
    return count;
}

/// The evals of the engines' moves up to a moment, from White's view and the latest first.
auto evalsBefore(const state::Play& play, const state::Tournament& tournament, int played) {
    return std::views::iota(std::min(play.bookPlies, played), played) | std::views::reverse |
           std::views::transform([&](int index) { return evalOf(play.plies[index], tournament); });
}

std::int64_t runOf(auto evals, const auto& holds) {
    return std::ranges::distance(evals | std::views::take_while(holds));
}

/// A rule wants a run of evals, and does not apply before the engines have played its first moves and the run's.
int pliesLeft(std::int64_t firstMove, std::int64_t moves, std::int64_t run, int enginePlies) {
    const std::int64_t left = std::max(2 * moves - run, 2 * (firstMove + moves) - enginePlies);
    return static_cast<int>(std::clamp<std::int64_t>(left, 0, std::numeric_limits<int>::max()));
}

/// +1 if White is winning by that much, -1 if Black is, else 0.
int winnerIn(const events::Eval& eval, double minPawns) {
    if (const auto* mate = std::get_if<events::MateIn>(&eval))
        return mate->moves > 0 ? 1 : -1;
    const auto* pawns = std::get_if<events::Pawns>(&eval);
    return !pawns || std::abs(pawns->value) < minPawns ? 0 : pawns->value > 0 ? 1 : -1;
}

int pliesToWin(auto evals, const events::WinRule& rule, int enginePlies) {
    const auto winner = [&](const events::Eval& eval) { return winnerIn(eval, rule.minPawns); };
    const std::int64_t run = runOf(evals, [&](const events::Eval& eval) { return winner(eval) != 0; });
    const bool disagree = run >= 2 && winner(evals[0]) != winner(evals[1]);
    return std::max(pliesLeft(rule.firstMove, rule.moves, run, enginePlies), disagree ? 1 : 0);
}

int pliesToDraw(auto evals, const events::DrawRule& rule, int enginePlies) {
    const auto isLevel = [&](const events::Eval& eval) {
        const auto* pawns = std::get_if<events::Pawns>(&eval);
        return pawns && std::abs(pawns->value) <= rule.maxPawns;
    };
    return pliesLeft(rule.firstMove, rule.moves, runOf(evals, isLevel), enginePlies);
}

} // namespace

Material materialOf(std::string_view fen, std::string_view variant) {
    const auto diagram = chess::Diagram::parse(fen);
    if (!diagram)
        return {};
    std::vector<chess::Figure> men = diagram->pockets().value_or(std::vector<chess::Figure>());
    std::ranges::copy(menOn(*diagram), std::back_inserter(men));
    std::map<char, int> leads;
    for (const chess::Figure& man : men)
        leads[man.letter] += man.color == Color::White ? 1 : -1;

    Material material;
    int lead = 0;
    for (const auto& [letter, count] : leads) {
        material.surplus[count > 0 ? Color::White : Color::Black].append(std::abs(count), letter);
        lead += count * worthOf(letter);
    }
    for (const Color side : chess::bothColors)
        std::ranges::stable_sort(material.surplus[side], std::greater(), worthOf);
    if (state::positionOf(fen, variant))
        material.lead = lead;
    return material;
}

Counters countersOf(const state::Game& game, const state::Tournament& tournament, const Moment& moment) {
    const state::Play& play = *game.play;
    const auto& [draw, win, tablebase] = tournament.start->config.adjudication;
    const auto evals = evalsBefore(play, tournament, moment.played);
    const int enginePlies = std::max(moment.played - play.bookPlies, 0);

    Counters counters{.halfmoveClock = chess::FenFields(moment.fen).halfmoveClock,
                      .repetitions = repetitionsAt(game, moment)};
    if (draw.enabled && draw.moves > 0) {
        // The producer may know more, as that a capture has begun the run anew.
        const int told = enginePlies > 0 ? play.plies[moment.played - 1].figures().pliesToDrawAdjudication : 0;
        counters.pliesToDraw = std::max(pliesToDraw(evals, draw, enginePlies), told);
    }
    if (win.enabled && win.moves > 0)
        counters.pliesToWin = pliesToWin(evals, win, enginePlies);
    const auto diagram = chess::Diagram::parse(moment.fen);
    if (tablebase.enabled && tablebase.men > 0 && diagram)
        counters.menToTablebase = std::max(static_cast<int>(menOn(*diagram).size()) - tablebase.men, 0);
    return counters;
}

} // namespace shoal::insight
