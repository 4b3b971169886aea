#pragma once

#include "core/events/values.h"

namespace shoal::events {

enum class Outcome : std::uint8_t { Unfinished, WhiteWins, Draw, BlackWins };

enum class Reason : std::uint8_t {
    Unknown,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Repetition,
    Tablebase,
    EvalAdjudication,
    UserAdjudication,
    TimeLoss,
    IllegalMove,
    Disconnect,
    Stall,
    Resignation,
    Cancelled,
    NotStarted,
};

/// `1-0`, `1/2-1/2`, `0-1` or `*`.
std::string_view codeOf(Outcome outcome);
Outcome parseOutcome(std::string_view code);

constexpr std::optional<chess::Color> winnerOf(Outcome outcome) {
    if (outcome == Outcome::WhiteWins || outcome == Outcome::BlackWins)
        return outcome == Outcome::WhiteWins ? chess::Color::White : chess::Color::Black;
    return std::nullopt;
}

constexpr std::optional<chess::Color> loserOf(Outcome outcome) {
    const auto winner = winnerOf(outcome);
    return winner ? std::optional(opposite(*winner)) : std::nullopt;
}

/// 0, 1 or 2, of a game that has a result.
constexpr int halfPointsOf(chess::Color side, Outcome outcome) {
    return outcome == Outcome::Draw ? 1 : (outcome == Outcome::WhiteWins) == (side == chess::Color::White) ? 2 : 0;
}

/// The engine has crashed or stalled.
constexpr bool isAbandonment(Reason reason) {
    return reason == Reason::Disconnect || reason == Reason::Stall;
}

constexpr bool isForfeit(Reason reason) {
    return reason == Reason::TimeLoss || reason == Reason::IllegalMove || isAbandonment(reason);
}

/// The feed's code, such as `CM`; empty for an unknown reason.
std::string_view codeOf(Reason reason);
Reason parseReason(std::string_view code);
/// English for files and terminals, such as "checkmate".
std::string_view describe(Reason reason);

struct GameResult {
    std::string white;
    std::string black;
    Outcome outcome = Outcome::Draw;
    Reason reason = Reason::Unknown;
    /// The engines' plies halved, rounded up.
    int moves = 0;
    Duration gameTime{};
    std::vector<Eval> outOfOpeningEvals;
    std::optional<Duration> timeOverrun;
    /// Words for a variant's ending that has no code.
    std::optional<std::string> detail;

    /// A cancelled game comes with a draw as a placeholder, and scores for nobody.
    bool counts() const {
        return outcome != Outcome::Unfinished && reason != Reason::Cancelled && reason != Reason::NotStarted;
    }

    bool operator==(const GameResult&) const = default;
};

} // namespace shoal::events
