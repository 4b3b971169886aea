#pragma once

#include "core/setup/schedule.h"

namespace shoal::setup {

/// A round robin or a gauntlet. Each fixture is worked out from its number, so none is stored.
class Cycles final : public Schedule {
public:
    explicit Cycles(const Settings& settings);

    static std::int64_t mostGamesOf(const Settings& settings) { return Cycles(settings).games(); }

    std::optional<Fixture> next() override;
    void record(const Fixture&, events::Outcome) override {}
    std::vector<Fixture> upcoming(int limit) const override;
    int totalGames() const override { return static_cast<int>(games()); }
    std::int64_t openingsNeeded() const override { return m_format.rounds; }

private:
    std::int64_t games() const { return std::int64_t{m_encounters} * m_format.rounds * m_format.games; }
    /// The first opponent of an engine, who is followed by all later engines.
    int firstOpponentOf(int engine) const;
    /// Games count from 0 here.
    Fixture fixtureOf(std::int64_t game) const;
    /// The next game of this shard.
    std::int64_t gameAfter(std::int64_t game) const;

    Format m_format;
    int m_entrants;
    Shard m_shard;
    /// Of one round.
    int m_encounters = 0;
    std::int64_t m_next;
};

} // namespace shoal::setup
