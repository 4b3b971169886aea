#pragma once

#include "core/setup/schedule.h"

#include <set>

namespace shoal::setup {

/// A schedule that depends on results. It hands out a wave of pairs, and draws the next when all their games are
/// known, so the order in which they end changes nothing.
class Waves : public Schedule {
public:
    std::optional<Fixture> next() final;
    void record(const Fixture& fixture, events::Outcome outcome) final;
    std::vector<Fixture> upcoming(int limit) const final;
    int totalGames() const final { return m_gamesBefore + 2 * (static_cast<int>(m_wave.size()) + pairsToCome()); }
    std::vector<events::Body> takeNews() final { return std::exchange(m_news, {}); }

protected:
    /// Two games from one opening. The first engine has White in the first.
    struct Pair {
        int first = 0;
        int second = 0;
        int round = 0;
        std::int64_t opening = 0;
    };

    explicit Waves(const Settings& settings);

    /// All games of the wave are known. It adds the pairs of the next, unless the tournament is over.
    virtual void advance() = 0;
    /// After this wave, if no match is cut short or level.
    virtual int pairsToCome() const = 0;

    void add(const Pair& pair) { m_wave.push_back(pair); }
    void tell(events::Body news) { m_news.push_back(std::move(news)); }
    /// Over all games so far.
    int halfPointsOf(int engine) const { return m_halfPoints[engine]; }
    const std::string& nameOf(int engine) const { return m_names[engine]; }

    /// The engines by rating, and those without one after them in their own order.
    static std::vector<int> seedsOf(const Settings& settings);

private:
    int games() const { return 2 * static_cast<int>(m_wave.size()); }
    Fixture fixtureOf(int game) const;

    std::vector<std::string> m_names;
    bool m_reversesColors;
    std::vector<int> m_halfPoints;
    std::vector<Pair> m_wave;
    std::vector<events::Body> m_news;
    int m_gamesBefore = 0;
    /// These count the games of the wave, from 0.
    int m_next = 0;
    std::set<int> m_recorded;
};

} // namespace shoal::setup
