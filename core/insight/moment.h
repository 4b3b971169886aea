#pragma once

#include "core/insight/line.h"
#include "core/state/tournament.h"

namespace shoal::insight {

/// Shares that sum to 1.
struct Chances {
    double white = 0;
    double draw = 0;
    double black = 0;

    bool operator==(const Chances&) const = default;
};

std::optional<Chances> chancesOf(const std::optional<events::Wdl>& wdl, Color searcher);

/// A line that MultiPV ranks below the best.
struct Alternative {
    events::Eval eval;
    Line line;

    bool operator==(const Alternative&) const = default;
};

/// What one engine makes of a position. Its evals are from White's view.
struct Thought {
    enum class Activity : std::uint8_t { None, InBook, Loading, Searching, Pondering };

    Activity activity = Activity::None;
    /// The place in the game's plies of its latest move.
    std::optional<int> index;
    state::Figures figures;
    Line line;
    std::vector<Alternative> alternatives;
    /// The place in `line` of the move to be made on the board, if the game has followed the line so far.
    std::optional<int> next;
    /// When its last move was made.
    Duration clock{};
};

/// A game as it stands after one of its moves.
struct Moment {
    /// How many of the game's `plies` have been played.
    int played = 0;
    /// As `Ply::number` counts.
    int ply = 0;
    std::string fen;
    std::string lastMove;
    /// The engines are at work on this position.
    bool isLive = false;
    /// The latest, from White's view.
    events::Eval eval;
    /// The side that has moved is seen as it made that move, and the other as it searched for its reply.
    ByColor<Thought> thoughts;
    std::optional<Agreement> agreement;

    Color turn() const;
};

/// How many of a game's plies have a number up to `ply`.
int pliesUpTo(const state::Play& play, int ply);
/// An engine chose the move, and the feed has told how.
bool wasSearched(const state::Ply& ply);
/// Nodes a second, as the feed says or else from the nodes and the time. 0 if unknown.
double speedOf(const state::Figures& figures);
/// From White's view.
events::Eval evalOf(const state::Ply& ply, const state::Tournament& tournament);

/// From White's view: that of the search under way, or else that of the last move. The game must have its moves.
events::Eval latestEval(const state::Game& game, const state::Tournament& tournament);

/// After the move with that number, or else now. The game must have its moves.
Moment momentOf(const state::Game& game, const state::Tournament& tournament, std::optional<int> ply = {});

} // namespace shoal::insight
