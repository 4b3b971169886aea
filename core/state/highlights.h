#pragma once

#include "core/state/game.h"
#include "core/state/ledger.h"
#include "core/state/tournament.h"

/// What is worth a spectator's look.
namespace shoal::state {

struct Highlight {
    enum class Kind : std::uint8_t {
        /// An engine has changed its mind since its last move.
        Swing,
        /// For several moves, the engines have seen different games.
        Disagreement,
        TimeTrouble,
        /// A crash, a stall, an illegal move or a loss on time.
        Forfeit,
        /// The second game of a pair has left one engine ahead.
        DecisivePair,
    };

    Kind kind = Kind::Swing;
    /// Who changed its mind, is short of time, forfeited, or won the pair.
    Color side = Color::White;
    GameId game{};
    int ply = 0;
    Duration at{};
    /// The pawns between two evals, with none where one is a mate; the seconds left; or the points of the pair's
    /// winner.
    std::optional<double> size;

    bool operator==(const Highlight&) const = default;
};

/// White's expected score, from 0 to 1, for an eval from White's view. None without an eval, and for a mate in 0.
std::optional<double> whiteChancesOf(const events::Eval& eval);

/// For the move that a game has just had, and for its end. They leave `at` to the caller.
std::optional<Highlight> highlightOfMove(const Game& game, const Tournament& tournament);
std::optional<Highlight> highlightOfEnd(const Game& game, const Ledger& ledger);

/// From 0 for a game that is over, dead drawn or long decided, to about 3.
double excitementOf(const Game& game, const Tournament& tournament);

} // namespace shoal::state
