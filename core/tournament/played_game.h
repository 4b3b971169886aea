#pragma once

#include "core/referee/referee.h"
#include "core/setup/schedule.h"
#include "core/uci/fault.h"
#include "core/uci/info.h"

namespace shoal::tournament {

using chess::ByColor;
using chess::Color;

struct PlayedMove {
    std::string uci;
    std::string san;
    bool isBook = false;
    /// The line of the search that counts, with its score from the mover's view.
    uci::Info line;
    Duration spent{};
    Duration timeLeft{};
    /// For each of the PGN's patterns, the search's last line that matched it.
    std::vector<std::string> matchedLines;
};

/// How an engine threw its game away.
struct Offence {
    Color side = Color::White;
    /// Completes the sentence "The engine ...".
    std::string what;
    std::vector<std::string> lastWords;
    std::optional<std::string> illegalMove;
    std::optional<Duration> overrun;
    bool isFlood = false;
};

struct PlayedGame {
    setup::Fixture fixture;
    /// Shared by the games of a pair.
    std::string pairKey;
    /// From 1.
    int board = 0;
    ByColor<std::string> names;
    std::string startFen;
    bool hasUsualStart = true;
    int firstMoveNumber = 1;
    Color firstTurn = Color::White;
    std::vector<PlayedMove> moves;
    std::string finalFen;
    referee::Ending ending{events::Outcome::Unfinished, events::Reason::Cancelled};
    std::optional<Offence> offence;
    events::Timestamp began;
    Duration took{};

    bool isFinished() const { return ending.outcome != events::Outcome::Unfinished; }
    /// An engine has died or stalled.
    bool isAbandoned() const;
    /// In fastchess's words, which fishtest and OpenBench read: `White mates`.
    std::string reasonText() const;
    events::GameResult result() const;
    /// As the `position` command has it: `startpos`, or `fen` and the FEN.
    std::string startText() const { return hasUsualStart ? "startpos" : "fen " + startFen; }
    std::vector<std::string> uciMoves() const;
};

constexpr std::string_view nameOf(Color side) {
    return side == Color::White ? "White" : "Black";
}

/// The winner's last move ends the game, and the loser's does not.
constexpr std::int64_t pliesOf(chess::MateIn mate) {
    return mate.moves > 0 ? std::int64_t{2} * mate.moves - 1 : std::int64_t{-2} * mate.moves;
}

/// A score that the mover gave, from White's view.
events::Eval evalOf(const std::optional<chess::Score>& score, Color mover);

} // namespace shoal::tournament
