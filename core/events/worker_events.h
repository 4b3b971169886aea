#pragma once

#include "core/events/values.h"

/// What a fishnet worker does. These types are Shoal's own, and never hold the key or a player's name.
/// The envelope's `gameId` is the job's id.
namespace shoal::events {

enum class WorkerPhase : std::uint8_t {
    Starting,
    Running,
    /// Alive, but unable to get work; it keeps trying.
    Hindered,
    Finishing,
    Stopped,
    /// Stopped by something that the volunteer must put right.
    Failed,
};

/// Why a running worker takes no jobs for now.
enum class Rest : std::uint8_t { Sleep, CoresClaimed, Battery, OutsideHours, EnoughGames, OtherPrograms };

/// Since the worker started. Jobs count once they are delivered.
struct WorkTotals {
    int analyses = 0;
    int moves = 0;
    std::int64_t positions = 0;
    std::int64_t nodes = 0;

    bool operator==(const WorkTotals&) const = default;
};

struct WorkerStatus {
    WorkerPhase phase = WorkerPhase::Starting;
    /// The cause and the fix, when hindered or failed.
    std::string problem;
    std::string server;
    std::string engine;
    int cores = 0;
    /// In a catch-up: what the jobs that it leaves out add up to.
    std::optional<WorkTotals> totals;
    std::optional<Rest> rest;

    bool operator==(const WorkerStatus&) const = default;
};

enum class JobKind : std::uint8_t { Analysis, Move };

struct JobStarted {
    JobKind kind = JobKind::Analysis;
    std::string variant;
    std::optional<int> level;
    /// The positions in the game, and how many of them are to be searched.
    int plies = 0;
    int positions = 0;
    std::string gameUrl;

    bool operator==(const JobStarted&) const = default;
};

/// An engine begins on a position. Plies count from the job's first position.
struct JobSearching {
    int ply = 0;
    std::string fen;
    std::string lastMove;

    bool operator==(const JobSearching&) const = default;
};

struct JobSearched {
    int ply = 0;
    /// From White's view.
    Eval eval;
    int depth = 0;
    std::int64_t nodes = 0;
    std::string bestMove;

    bool operator==(const JobSearched&) const = default;
};

enum class JobOutcome : std::uint8_t { Delivered, HandedBack, Undeliverable };

struct JobEnded {
    JobOutcome outcome = JobOutcome::Delivered;
    std::string reason;
    Duration took{};

    bool operator==(const JobEnded&) const = default;
};

} // namespace shoal::events
