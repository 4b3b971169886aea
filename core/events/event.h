#pragma once

#include "core/events/board_events.h"
#include "core/events/framing_events.h"
#include "core/events/run_events.h"
#include "core/events/worker_events.h"

#include <functional>

namespace shoal::events {

/// The members that any event may have.
struct Envelope {
    /// The board, or a worker's job.
    std::string gameId;
    /// The producing machine.
    std::string source;
    std::optional<Timestamp> sent;
    std::optional<Timestamp> received;
    /// With `sequence`, lets a reader skip what a producer sends twice.
    std::string runId;
    std::int64_t sequence = 0;
    /// Part of a late viewer's catch-up.
    bool snapshot = false;

    bool operator==(const Envelope&) const = default;
};

/// An event of a type that this version does not know.
struct Unknown {
    std::string type;

    bool operator==(const Unknown&) const = default;
};

/// The most frequent types come first, as the decoder tries them in this order.
using Body = std::variant<Unknown, Status, BestMove, PonderStatus, NetworkSample, StartOfGame, GameStarted, EndOfGame,
                          ClockSet, EvalSet, EngineInfo, EngineMessage, GameSummary, StartOfTournament, TotalGames,
                          PairingList, RoundStarted, PeriodicResults, GameFinished, EngineStarted, EngineStartFailed,
                          CupBracketUpdated, SwissStateUpdated, LadderStateUpdated, EndOfTournament, WorkerStatus,
                          JobStarted, JobSearching, JobSearched, JobEnded, RoundDrawn, Bye, MatchDecided, GameSaving,
                          SprtCourse, RecordingHeader, LastHeard>;

template <typename... Types>
bool holdsAnyOf(const Body& body) {
    return (std::holds_alternative<Types>(body) || ...);
}

/// What an engine is thinking, which the next such event or its move makes stale.
inline bool isTransient(const Body& body) {
    return holdsAnyOf<Status, PonderStatus>(body);
}

struct Event {
    Envelope envelope;
    Body body;

    bool counts() const { return !holdsAnyOf<Unknown, RecordingHeader, LastHeard>(body); }
    bool operator==(const Event&) const = default;
};

/// Where a producer puts its events.
using Sink = std::function<void(const Event&)>;

} // namespace shoal::events
