#pragma once

#include "core/chess/position.h"
#include "core/events/board_events.h"
#include "core/referee/rules.h"

#include <QCoroTask>

namespace shoal::referee {

struct Ending {
    events::Outcome outcome = events::Outcome::Draw;
    events::Reason reason = events::Reason::Unknown;
    /// Words for a variant's ending that has no reason of its own.
    std::optional<std::string> detail;

    bool operator==(const Ending&) const = default;
};

constexpr events::Outcome winFor(chess::Color side) {
    return side == chess::Color::White ? events::Outcome::WhiteWins : events::Outcome::BlackWins;
}

/// How far a line of moves holds.
struct LineCheck {
    int legalMoves = 0;
    /// How the game has ended after those moves. Insufficient material does not count: engines search on.
    std::optional<events::Reason> ending;
    /// The first move that is illegal or comes after that ending, as a part of the line. Empty if there is none.
    std::string_view stray;
};

/// Knows the rules, and follows one game at a time. Moves are in coordinates, as engines spell them.
/// Await one call at a time. A failure of `play` or `sanOf` is the referee's own, and it is then of no more use.
class Referee {
public:
    template <typename T = void>
    using Reply = QCoro::Task<Result<T>>;

    Referee() = default;
    virtual ~Referee() = default;
    Q_DISABLE_COPY_MOVE(Referee)

    /// Begins a game at a FEN or, without one, at the usual start. Fails with the cause if the FEN is not sound.
    virtual Reply<> setUp(std::string fen) = 0;
    /// Plays a move that `fromUci` or `fromSan` has given, and gives its SAN.
    virtual Reply<std::string> play(std::string move) = 0;

    /// The legal move that a text names.
    virtual std::optional<std::string> fromUci(std::string_view text) const = 0;
    virtual std::optional<std::string> fromSan(std::string_view text) const = 0;
    virtual std::vector<std::string> legalMoves() const = 0;
    /// The SAN of a line's moves, as far as they are legal. The game stays where it is.
    virtual Reply<std::vector<std::string>> sanOf(std::string line) = 0;
    /// None if it cannot tell without waiting.
    virtual std::optional<LineCheck> check(std::string_view line) const = 0;

    /// With all its fields, as an engine is to be sent it.
    virtual std::string fen() const = 0;
    virtual const std::string& usualStart() const = 0;
    virtual chess::Color turn() const = 0;
    virtual int moveNumber() const = 0;
    virtual int halfmoveClock() const = 0;
    /// How often the position has stood on the board, from 1.
    virtual int occurrences() const = 0;
    virtual int pieces() const = 0;
    /// Only in chess and Chess960.
    virtual const chess::Position* chessPosition() const { return nullptr; }

    virtual std::optional<Ending> ending() const = 0;
    /// False if no series of legal moves could let that side win, so that the other's flag fall is a draw.
    virtual bool couldWin(chess::Color side) const = 0;
};

/// Our own rules for chess and Chess960, and a Fairy-Stockfish process for all else. Use it on the calling thread.
QCoro::Task<Result<std::unique_ptr<Referee>>> appoint(Rules rules);

} // namespace shoal::referee
