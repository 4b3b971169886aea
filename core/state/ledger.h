#pragma once

#include "core/base/copy_on_write.h"
#include "core/events/outcome.h"
#include "core/state/ids.h"

#include <span>

namespace shoal::state {

/// A game that counts in the standings.
struct Counted {
    TournamentId tournament{};
    chess::ByColor<PlayerId> players;
    events::Outcome outcome = events::Outcome::Draw;
    events::Reason reason = events::Reason::Unknown;
    int moves = 0;
    Duration gameTime{};
    /// Shared by the two games of a pair; 0 if unknown.
    std::size_t opening = 0;
    /// None if only its result was seen.
    std::optional<GameId> game;
    /// As it was first told; 0 if unknown.
    int number = 0;

    bool operator==(const Counted&) const = default;
};

/// Counts each game once, however often and in whatever order its result is told, while two games that end exactly
/// alike both count. Each way of telling gives a lower bound on the games with that result, and the largest holds.
class Ledger {
public:
    /// Where a result comes from.
    struct Origin {
        SourceId source{};
        /// That of the source. Results of different eras are never the same.
        int era = 0;
        TournamentId tournament{};
        /// The id that the shards of a run share. With one, the game's number alone says which game it is.
        std::string_view sharedRun;
        int number = 0;
        std::string_view openingHash;
    };

    /// A game that was seen to end.
    void closed(const Origin& origin, const events::GameResult& result, GameId game);
    /// A `GameFinished`, which has the game's number. Gives the game that was seen to end so, if there is one.
    std::optional<GameId> numbered(const Origin& origin, const events::GameResult& result);
    /// A `PeriodicResults`.
    void listed(const Origin& origin, std::span<const events::GameResult> results);
    /// An `EndOfGame` that found no game.
    void strayed(const Origin& origin, const events::GameResult& result);

    /// Empties the tournament's results. Its source must then begin a new era, or the ledger be compacted.
    void forget(TournamentId tournament);
    /// Frees what has been forgotten. The other results and players get new places.
    void compact();

    /// In the order of counting. Those that are forgotten are empty.
    const SharedList<std::optional<Counted>>& results() const { return m_results; }
    /// Places in `results`: those of a tournament, and those that one result of a source has filled.
    SharedList<int> rowsOf(TournamentId tournament) const;
    QList<int> rowsLike(const Counted& result, SourceId source, int era) const;
    const std::string& nameOf(PlayerId player) const { return m_names[indexOf(player)]; }
    int players() const { return m_names.size(); }

    bool operator==(const Ledger&) const = default;

private:
    struct Signature {
        /// A source in one era, and its shared run if it has one.
        std::size_t scope = 0;
        chess::ByColor<PlayerId> players;
        events::Outcome outcome{};
        int moves = 0;
        Duration gameTime{};

        bool operator==(const Signature&) const = default;
    };

    struct SignatureHash {
        std::size_t operator()(const Signature& signature) const;
    };

    /// A game's number and its place in `m_results`.
    using Numbered = std::pair<int, int>;

    /// A shared run and a game's number in it.
    using Fixture = std::pair<std::size_t, int>;

    struct FixtureHash {
        std::size_t operator()(const Fixture& fixture) const { return fixture.first + fixture.second; }
    };

    struct Tally {
        int closed = 0;
        /// Sorted.
        QList<Numbered> numbers;
        /// Places in `m_results`, one for each time that the result counts.
        QList<int> rows;

        /// What is left once each row has gone to its new place, or to none.
        Tally movedTo(std::span<const std::optional<int>> places) const;
        bool operator==(const Tally&) const = default;
    };

    PlayerId playerNamed(const std::string& name);
    int add(const Counted& result);
    Signature signatureOf(const Origin& origin, const events::GameResult& result);
    /// These give the game's place in `m_results`.
    int countNumbered(const Origin& origin, const events::GameResult& result);
    int countInRun(const Origin& origin, const events::GameResult& result);
    /// Makes the result count at least so many times, and gives the place of the last of those.
    int ensure(const Origin& origin, const events::GameResult& result, Tally& tally, qsizetype times);

    SharedList<std::optional<Counted>> m_results;
    SharedMap<Signature, Tally, SignatureHash> m_tallies;
    SharedMap<Fixture, std::optional<int>, FixtureHash> m_fixtures;
    SharedMap<TournamentId, SharedList<int>> m_rows;
    SharedMap<std::string, std::optional<PlayerId>, TextHash> m_players;
    SharedList<std::string> m_names;
};

} // namespace shoal::state
