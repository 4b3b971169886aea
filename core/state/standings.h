#pragma once

#include "core/state/state.h"
#include "core/stats/elo.h"

namespace shoal::state {

/// Narrows standings and reports. What is absent lets everything through.
struct Scope {
    std::optional<std::string> source;
    std::optional<std::string> tournament;

    bool includes(const State& state, TournamentId id) const;
    bool operator==(const Scope&) const = default;
};

/// Each of them once, in the order in which they began.
std::vector<const Run*> runsOf(const State& state, const Scope& scope = {});

enum class Verdict : std::uint8_t { Loss, Draw, Win };

/// One engine's games against another.
struct Encounter {
    stats::Record record;
    /// In the order in which they ended.
    std::vector<Verdict> games;
    /// For each of those, the game itself, unless only its result was seen.
    std::vector<std::optional<GameId>> ids;
};

struct Standing {
    std::string name;
    bool isChallenger = false;
    stats::Record record;
    double byePoints = 0;
    /// In a knockout: the last round that it has reached, one more than there are for the winner.
    int roundReached = 0;
    bool isOut = false;
    /// The points scored against the engines that have as many.
    double directEncounter = 0;
    double sonnebornBerger = 0;
    stats::Pentanomial pairs{};
    /// Against the opponents met: from the pairs if `isRatedByPairs`, else from single games.
    stats::Strength strength;
    /// Its row of the crosstable, by the opponent's place in the standings.
    std::map<int, Encounter> against;

    double points() const { return record.points() + byePoints; }
    double score() const { return record.games() == 0 ? 0 : record.points() / record.games(); }
    int pairCount() const;
    /// At least nine of its games in ten are paired, so the pairs that a running match has open change nothing.
    bool isRatedByPairs() const { return pairCount() > 0 && 2 * pairCount() >= 0.9 * record.games(); }
};

struct Standings {
    bool isGauntlet = false;
    Run::Format format = Run::Format::Table;
    int games = 0;
    /// By points, direct encounter, wins, Sonneborn-Berger and name. In a gauntlet the challengers come first, and
    /// the score takes the place of points. A Swiss breaks ties by Sonneborn-Berger, wins and direct encounter, and a
    /// knockout ranks first by how far each has got.
    std::vector<Standing> rows;
};

/// One row for each engine name, including those that are announced or playing but have no result yet.
Standings standingsOf(const State& state, const Scope& scope = {});

} // namespace shoal::state
