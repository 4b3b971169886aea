#include "core/state/sprt_text.h"

#include "core/base/text.h"
#include "core/events/schema.h"

#include <fmt/format.h>

#include <cmath>

namespace shoal::state {

std::string sprtText(const SprtProgress& sprt) {
    constexpr std::size_t longestName = 100;
    const auto verdict = sprt.course.verdict;
    return fmt::format("SPRT [{:.2f}, {:.2f}] of {}: LLR {:.2f} ({:.2f}, {:.2f}), {}\n", sprt.test.elo0, sprt.test.elo1,
                       excerpt(sprt.player, longestName), std::round(100 * sprt.llr) / 100 + 0.0,
                       sprt.test.lowerBound(), sprt.test.upperBound(),
                       verdict ? fmt::format("{} was accepted", events::schema::nameOf(*verdict)) : "undecided");
}

Result<std::string> sprtTextOf(const State& state, const Scope& scope, stats::Sprt test, std::string name) {
    constexpr double mostElo = 10'000;
    if (!test.isSound() || std::max(-test.elo0, test.elo1) > mostElo)
        return fail("an SPRT needs ELO0 below ELO1, both within {} of zero", mostElo);
    const Standings standings = standingsOf(state, scope);
    if (standings.rows.size() != 2)
        return fail("an SPRT needs the games of two engines, and these are of {}", standings.rows.size());
    const auto& results = state.ledger().results();
    const auto counts = [&](const auto& result) { return result && scope.includes(state, result->tournament); };
    if (const auto first = std::ranges::find_if(results, counts); name.empty() && first != results.end())
        name = state.ledger().nameOf((*first)->players.white);
    const auto row = std::ranges::find(standings.rows, name, &Standing::name);
    if (row == standings.rows.end())
        return fail("the games are of {} and {}, not {}", excerpt(standings.rows[0].name),
                    excerpt(standings.rows[1].name), excerpt(name));
    const Standing& tested = *row;
    const double llr = tested.isRatedByPairs() ? test.llrOf(tested.pairs) : test.llrOf(tested.record);
    return sprtText({.test = test, .player = tested.name, .llr = llr, .course = {.verdict = test.accepts(llr)}});
}

} // namespace shoal::state
