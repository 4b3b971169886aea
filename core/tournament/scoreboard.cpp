#include "core/tournament/scoreboard.h"

namespace shoal::tournament {

void Scoreboard::add(const setup::Fixture& fixture, events::Outcome outcome) {
    ++m_games;
    for (const chess::Color side : chess::bothColors) {
        stats::Duel& duel = m_duels[{fixture.players[side], fixture.players[opposite(side)]}];
        const int paired = duel.pairedGames().games();
        duel.add(halfPointsOf(side, outcome), m_playsPairs ? std::optional(fixture.encounter) : std::nullopt);
        m_hasCompletedPair = duel.pairedGames().games() > paired;
    }
    m_pairs += m_hasCompletedPair ? 1 : 0;
}

void Scoreboard::blame(int engine, events::Reason reason) {
    using events::Reason;
    m_offences[engine].timeLosses += reason == Reason::TimeLoss ? 1 : 0;
    m_offences[engine].crashes += isAbandonment(reason) ? 1 : 0;
}

void Scoreboard::addTo(Tally& tally, const stats::Duel& duel) const {
    const stats::Record& record = m_countsPairs ? duel.pairedGames() : duel.games();
    tally.record.wins += record.wins;
    tally.record.draws += record.draws;
    tally.record.losses += record.losses;
    std::ranges::transform(tally.pairs, duel.pairs(), tally.pairs.begin(), std::plus());
    tally.splitPairs += duel.splitPairs();
}

Tally Scoreboard::between(int engine, int opponent) const {
    Tally tally;
    if (const auto duel = m_duels.find({engine, opponent}); duel != m_duels.end())
        addTo(tally, duel->second);
    return tally;
}

Tally Scoreboard::of(int engine) const {
    Tally tally;
    for (auto duel = m_duels.lower_bound({engine, 0}); duel != m_duels.end() && duel->first.first == engine; ++duel)
        addTo(tally, duel->second);
    return tally;
}

stats::Strength Scoreboard::strengthOf(const Tally& tally) const {
    return m_countsPairs ? stats::strengthOf(tally.pairs) : stats::strengthOf(tally.record);
}

double Scoreboard::llr(const stats::Sprt& test) const {
    const auto duel = m_duels.find({0, 1});
    return duel == m_duels.end() ? stats::Duel().llr(test) : duel->second.llr(test);
}

} // namespace shoal::tournament
