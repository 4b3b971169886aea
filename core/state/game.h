#pragma once

#include "core/base/copy_on_write.h"
#include "core/chess/position.h"
#include "core/state/ids.h"
#include "core/state/ply.h"

namespace shoal::state {

using chess::ByColor;
using chess::Color;

struct Thinking {
    events::Status main;
    /// The lines that MultiPV numbers from 2.
    std::vector<events::Status> others;
    bool pondering = false;

    bool operator==(const Thinking&) const = default;
};

struct Message {
    /// Empty for a summary of the game.
    std::string player;
    std::string text;

    bool operator==(const Message&) const = default;
};

using Plies = SharedList<Ply, 16>;

/// The moves of a game and all that came with them.
struct Play {
    Shared<ByColor<events::Player>> players;
    ByColor<Duration> startClocks;
    /// The position before the first of `plies`. Empty if the game's start was missed.
    std::string rootFen;
    /// The book first. Where numbers jump, moves were lost.
    Plies plies;
    int bookPlies = 0;

    /// Each side's last known time, and when on the timeline the mover's began to run.
    ByColor<Duration> clocks;
    std::optional<Duration> turnStartedAt;

    ByColor<Thinking> thinking;
    /// Of the current search, with priors in percent.
    QList<Shared<events::NetworkSample>> networkSamples;
    QList<Message> messages;

    /// False under a limit of nodes or depth.
    bool hasClock(Color side) const { return startClocks[side] > 0ms || clocks[side] > 0ms; }
    bool operator==(const Play&) const = default;
};

/// An eval in four bytes: all that is kept of a move once its game has left the board.
class BriefEval {
public:
    explicit BriefEval(const Ply& ply);

    Color mover() const { return (m_bits & 1) == 0 ? Color::White : Color::Black; }
    /// As received, to a thousandth of a pawn. None for a mate.
    std::optional<double> pawns() const;

    bool operator==(const BriefEval&) const = default;

private:
    std::int32_t m_bits = 0;
};

struct Game {
    GameId id{};
    TournamentId tournament{};
    std::string board;
    /// Empty while a game whose start was missed has no move by that side.
    ByColor<std::string> names;
    /// A label, not a key.
    int number = 0;
    std::string round;
    /// Empty for chess.
    std::string variant;
    std::string openingName;
    std::string openingHash;

    std::string fen;
    /// Plies since the initial position.
    int ply = 0;
    Duration startedAt{};
    Duration endedAt{};
    /// None while the game runs. Unfinished if it was abandoned.
    std::optional<events::GameResult> result;
    /// For a game known only from a hub's catch-up: the id under which that hub has it.
    std::optional<int> archiveId;

    /// Let go when the next game takes the board; a timeline can read it back. Then `briefEvals` remain.
    std::optional<Play> play;
    std::vector<BriefEval> briefEvals;

    bool isRunning() const { return !result; }
    Color turn() const;
    bool operator==(const Game&) const = default;
};

/// One for each engine move.
std::vector<BriefEval> briefEvalsOf(const Game& game);

/// A FEN of the game under our own rules; none in another variant.
std::optional<chess::Position> positionOf(std::string_view fen, std::string_view variant);

} // namespace shoal::state
