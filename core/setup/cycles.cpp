#include "core/setup/cycles.h"

namespace shoal::setup {

Cycles::Cycles(const Settings& settings)
    : m_format(settings.format),
      m_entrants(static_cast<int>(settings.entrants.size())),
      m_shard(settings.shard.value_or(Shard())),
      m_next(std::int64_t{m_shard.index - 1} * m_format.games) {
    const int hosts = m_format.kind == Format::Kind::Gauntlet ? m_format.seeds : m_entrants;
    for (int engine = 0; engine < hosts; ++engine)
        m_encounters += std::max(0, m_entrants - firstOpponentOf(engine));
}

std::optional<Fixture> Cycles::next() {
    if (m_next >= games())
        return std::nullopt;
    return fixtureOf(std::exchange(m_next, gameAfter(m_next)));
}

std::vector<Fixture> Cycles::upcoming(int limit) const {
    std::vector<Fixture> fixtures;
    for (std::int64_t game = m_next; game < games() && std::ssize(fixtures) < limit; game = gameAfter(game))
        fixtures.push_back(fixtureOf(game));
    return fixtures;
}

int Cycles::firstOpponentOf(int engine) const {
    return m_format.seedsMeet ? engine + 1 : m_format.seeds;
}

Fixture Cycles::fixtureOf(std::int64_t game) const {
    const auto encounter = static_cast<int>(game / m_format.games);
    const int round = encounter / m_encounters;
    int first = 0;
    int second = firstOpponentOf(first) + encounter % m_encounters;
    while (second >= m_entrants)
        second += firstOpponentOf(++first) - m_entrants;
    if ((m_format.swapsColors && game % 2 == 1) != m_format.reversesColors)
        std::swap(first, second);
    return {.number = static_cast<int>(game + 1),
            .players = {first, second},
            .encounter = encounter + 1,
            .round = round + 1,
            .opening = round};
}

std::int64_t Cycles::gameAfter(std::int64_t game) const {
    const bool endsEncounter = (game + 1) % m_format.games == 0;
    return game + 1 + (endsEncounter ? std::int64_t{m_shard.count - 1} * m_format.games : 0);
}

} // namespace shoal::setup
