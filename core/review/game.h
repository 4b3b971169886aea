#pragma once

#include "core/base/result.h"
#include "core/chess/diagram.h"
#include "core/events/outcome.h"

#include <algorithm>

/// A user's own games, analysed and annotated.
namespace shoal::review {

/// A move and the position after it.
struct Step {
    std::string uci;
    std::string san;
    std::string fen;
};

/// Turns a score from White's view into that side's, or back.
inline chess::Score scoreFor(chess::Color side, const chess::Score& score) {
    const int sign = side == chess::Color::White ? 1 : -1;
    if (const auto* mate = std::get_if<chess::MateIn>(&score))
        return chess::MateIn{sign * mate->moves};
    return chess::Centipawns{sign * std::get<chess::Centipawns>(score).value};
}

/// What the engine makes of a position.
struct Assessment {
    /// From White's view. A game that is won has the winner's mate in 1.
    chess::Score score;
    int depth = 0;
    std::vector<Step> line;
    /// The rules have ended the game, so nothing was searched.
    bool isFinal = false;
};

/// A move of the main line, and all that came with it. Until it has been replayed it has only its SAN, as written.
struct Move : Step {
    /// Such as `!?`.
    std::string glyph;
    /// Numeric glyphs, comments and variations, each with its own brackets.
    std::vector<std::string> notes;
};

struct Tag {
    std::string name;
    /// Without escapes.
    std::string value;
};

struct Game {
    enum class Status : std::uint8_t { Waiting, InHand, Done, Failed };

    /// Where it starts in its text.
    std::int64_t line = 1;
    std::vector<Tag> tags;
    /// The comments before the first move.
    std::vector<std::string> preface;
    std::vector<Move> moves;
    events::Outcome outcome = events::Outcome::Unfinished;

    Status status = Status::Waiting;
    /// Why it has failed.
    std::string problem;

    /// As Fairy-Stockfish names it; empty for chess.
    std::string variant;
    /// Empty until all moves have been replayed.
    std::string startFen;
    /// From then on: one for the start, and one after each move.
    std::vector<std::optional<Assessment>> positions;

    /// Empty if the tag is absent or says `?`.
    std::string_view tag(std::string_view name) const {
        const auto found =
            std::ranges::find_if(tags, [name](const Tag& each) { return equalIgnoringCase(each.name, name); });
        return found == tags.end() || found->value == "?" ? std::string_view() : trimmed(found->value);
    }

    bool isReplayed() const { return !startFen.empty(); }
    int length() const { return static_cast<int>(moves.size()); }
    const std::string& fenAfter(int played) const { return played == 0 ? startFen : moves[played - 1].fen; }
    /// Plies since the initial position, once so many of the moves have been played.
    int plyAfter(int played) const { return chess::plyOf(isReplayed() ? startFen : tag("FEN")) + played; }
    int assessed() const {
        return static_cast<int>(std::ranges::count(positions, true, &std::optional<Assessment>::has_value));
    }
};

} // namespace shoal::review
