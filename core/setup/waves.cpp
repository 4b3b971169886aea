#include "core/setup/waves.h"

#include <numeric>

namespace shoal::setup {

Waves::Waves(const Settings& settings)
    : m_reversesColors(settings.format.reversesColors), m_halfPoints(settings.entrants.size()) {
    std::ranges::transform(settings.entrants, std::back_inserter(m_names), &Entrant::name);
}

std::optional<Fixture> Waves::next() {
    return m_next < games() ? std::optional(fixtureOf(m_next++)) : std::nullopt;
}

void Waves::record(const Fixture& fixture, events::Outcome outcome) {
    const int game = fixture.number - 1 - m_gamesBefore;
    if (game < 0 || game >= m_next || !m_recorded.insert(game).second)
        return;
    for (const chess::Color side : chess::bothColors)
        m_halfPoints[fixture.players[side]] += events::halfPointsOf(side, outcome);
    if (std::ssize(m_recorded) < games())
        return;
    m_gamesBefore += std::exchange(m_next, 0);
    m_wave.clear();
    m_recorded.clear();
    advance();
}

std::vector<Fixture> Waves::upcoming(int limit) const {
    std::vector<Fixture> fixtures;
    for (int game = m_next; game < games() && std::ssize(fixtures) < limit; ++game)
        fixtures.push_back(fixtureOf(game));
    return fixtures;
}

std::vector<int> Waves::seedsOf(const Settings& settings) {
    std::vector<int> seeds(settings.entrants.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    std::ranges::stable_sort(seeds, std::greater(), [&](int engine) { return settings.entrants[engine].rating; });
    return seeds;
}

Fixture Waves::fixtureOf(int game) const {
    Pair pair = m_wave[game / 2];
    if ((game % 2 == 1) != m_reversesColors)
        std::swap(pair.first, pair.second);
    return {.number = m_gamesBefore + game + 1,
            .players = {pair.first, pair.second},
            .encounter = (m_gamesBefore + game) / 2 + 1,
            .round = pair.round,
            .opening = pair.opening};
}

} // namespace shoal::setup
