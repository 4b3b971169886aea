#pragma once

#include "core/events/outcome.h"

/// What happens on one board.
namespace shoal::events {

struct MoveDetail {
    std::string uci;
    std::string from;
    std::string to;
    chess::Color mover = chess::Color::White;
    bool isCastling = false;
    std::string comments;

    bool operator==(const MoveDetail&) const = default;
};

struct MoveAndFen {
    std::string san;
    std::string fen;
    MoveDetail move;

    bool operator==(const MoveAndFen&) const = default;
};

struct StartOfGame {
    Player white;
    Player black;
    /// EngineBattle sends the position after the book, and its draft contract the one before. Empty is the usual start.
    std::string startFen;
    std::vector<MoveAndFen> book;
    Duration whiteTime{};
    Duration blackTime{};
    bool whiteToMove = true;
    std::string openingName;
    /// Any text that both games of a pair share.
    std::string openingHash;
    int number = 0;
    std::optional<std::string> variant;
    /// The position before the book.
    std::optional<std::string> rootFen;

    bool operator==(const StartOfGame&) const = default;
};

/// The clocks start.
struct GameStarted {
    std::string white;

    bool operator==(const GameStarted&) const = default;
};

/// What the engine to move is thinking.
struct Status {
    std::string player;
    Eval eval;
    int depth = 0;
    int selectiveDepth = 0;
    std::int64_t nodes = 0;
    float nps = 0;
    /// Network evaluations a second.
    float eps = 0;
    std::int64_t tbhits = 0;
    std::optional<Wdl> wdl;
    std::string pvSan;
    std::string pvUci;
    int multiPv = 1;

    bool operator==(const Status&) const = default;
};

/// What the waiting engine is thinking. It has no line.
struct PonderStatus : Status {
    bool operator==(const PonderStatus&) const = default;
};

struct MoveInfo {
    std::string player;
    std::string uci;
    std::string ponderSan;
    Eval eval;
    Duration timeLeft{};
    Duration moveTime{};
    std::int64_t nodes = 0;
    float nps = 0;
    /// After the move.
    std::string fen;
    std::string pvSan;
    std::string pvUci;
    MoveAndFen moveAndFen;
    /// The engines' moves so far in SAN, without the book.
    std::string history;
    int halfmoveClock = 0;
    int repetitions = 0;
    int piecesBefore = 32;
    int pliesToDrawAdjudication = 0;

    bool operator==(const MoveInfo&) const = default;
};

struct BestMove {
    MoveInfo info;
    Status status;

    bool operator==(const BestMove&) const = default;
};

struct ClockSet {
    std::string player;
    Duration time{};

    bool operator==(const ClockSet&) const = default;
};

struct EvalSet {
    std::string player;
    Eval eval;

    bool operator==(const EvalSet&) const = default;
};

/// A network engine's figures for one legal move.
struct NetworkMove {
    std::string player;
    std::string san;
    std::string uci;
    std::int64_t visits = 0;
    /// The prior: in percent from EngineBattle, and a fraction in its draft contract.
    double policy = 0;
    double q = 0;
    double v = 0;
    double uncertainty = 0;
    std::string raw;

    bool operator==(const NetworkMove&) const = default;
};

struct NetworkSample {
    std::vector<NetworkMove> moves;

    bool operator==(const NetworkSample&) const = default;
};

struct EngineInfo {
    std::string player;
    std::string text;

    bool operator==(const EngineInfo&) const = default;
};

struct EngineMessage {
    std::string player;
    std::string text;

    bool operator==(const EngineMessage&) const = default;
};

struct GameSummary {
    std::string text;

    bool operator==(const GameSummary&) const = default;
};

struct EndOfGame {
    GameResult result;

    bool operator==(const EndOfGame&) const = default;
};

} // namespace shoal::events
