#pragma once

#include "core/events/outcome.h"
#include "core/events/tournament_config.h"
#include "core/stats/sprt.h"

/// What happens to a tournament as a whole.
namespace shoal::events {

/// Whose side the evals of a feed take.
enum class EvalView : std::uint8_t { White, Mover };

/// What `match -resume` needs. It stands only in the runner's own recording.
struct Resumption {
    int version = 0;
    std::string directory;
    std::vector<std::string> flags;

    bool operator==(const Resumption&) const = default;
};

struct StartOfTournament {
    /// Of all shards together.
    int games = 0;
    Duration gameDuration{};
    Duration duration{};
    TournamentConfig config;
    /// Turns off the guessing of the view.
    std::optional<EvalView> evalView;
    /// Shared by all shards of one run, in which each game number counts once.
    std::optional<std::string> tournamentId;
    /// Such as "2/8".
    std::optional<std::string> shard;
    /// Of the first participant against the other.
    std::optional<stats::Sprt> sprt;
    std::optional<Resumption> resume;
    /// In a catch-up: how far the votes for the mover's view lead so far.
    std::optional<int> moverLead;
    /// In a catch-up: a later tournament of the same source, which does not replace the earlier ones.
    bool continues = false;

    bool operator==(const StartOfTournament&) const = default;
};

struct TotalGames {
    int count = 0;

    bool operator==(const TotalGames&) const = default;
};

struct Pairing {
    Player white;
    Player black;
    int number = 0;
    std::string round;
    std::string openingName;
    std::string openingHash;

    bool operator==(const Pairing&) const = default;
};

struct PairingList {
    std::vector<Pairing> pairings;

    bool operator==(const PairingList&) const = default;
};

struct RoundStarted {
    std::string round;

    bool operator==(const RoundStarted&) const = default;
};

/// All results so far, in no set order.
struct PeriodicResults {
    std::vector<GameResult> results;

    bool operator==(const PeriodicResults&) const = default;
};

struct GameFinished {
    int number = 0;
    std::string round;
    std::string white;
    std::string black;
    std::string openingHash;
    GameResult result;
    /// In a catch-up: the final position, and the id under which the hub has the whole game.
    std::optional<std::string> fen;
    std::optional<int> archiveId;

    bool operator==(const GameFinished&) const = default;
};

struct EngineStarted {
    std::string engine;
    EngineOptions defaults;

    bool operator==(const EngineStarted&) const = default;
};

struct EngineStartFailed {
    std::string engine;
    std::string reason;

    bool operator==(const EngineStartFailed&) const = default;
};

/// EngineBattle announces these changes without saying what changed.
template <int Format>
struct BareUpdate {
    bool operator==(const BareUpdate&) const = default;
};

using CupBracketUpdated = BareUpdate<0>;
using SwissStateUpdated = BareUpdate<1>;
using LadderStateUpdated = BareUpdate<2>;

struct EndOfTournament {
    TournamentConfig config;

    bool operator==(const EndOfTournament&) const = default;
};

} // namespace shoal::events
