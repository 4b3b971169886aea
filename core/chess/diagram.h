#pragma once

#include "core/base/result.h"
#include "core/chess/fen_fields.h"

#include <vector>

namespace shoal::chess {

/// A place on a board of any size. Files and ranks count from 0.
struct Place {
    int file = 0;
    int rank = 0;

    std::string name() const { return static_cast<char>('a' + file) + std::to_string(rank + 1); }

    bool operator==(const Place&) const = default;
};

/// What stands on a place or lies in a pocket, as a FEN spells it.
struct Figure {
    enum class Promotion : std::uint8_t {
        None,
        /// `+p`: the letter is that of the piece before it was promoted, as in shogi.
        Flipped,
        /// `Q~`: the letter is that of the piece now, as in crazyhouse.
        Replaced,
    };

    /// A capital letter, or `*` for a wall.
    char letter = '*';
    Color color = Color::White;
    Promotion promotion = Promotion::None;
    /// `|P`: on the second board of Alice chess.
    bool mirrored = false;

    bool isWall() const { return letter == '*'; }
    bool operator==(const Figure&) const = default;
};

/// The picture that any Fairy-Stockfish FEN describes. It knows no rules.
class Diagram {
public:
    static constexpr int maxFiles = 12;
    static constexpr int maxRanks = 10;

    static Result<Diagram> parse(std::string_view fen);

    int files() const { return m_files; }
    int ranks() const { return m_ranks; }
    Color turn() const { return m_turn; }
    bool contains(Place place) const;
    const std::optional<Figure>& at(Place place) const { return m_places[place.rank * maxFiles + place.file]; }
    /// All that stands on the board.
    std::vector<Figure> figures() const;
    /// Both sides' pieces in hand. None in a game without pockets; empty for `[]`.
    const std::optional<std::vector<Figure>>& pockets() const { return m_pockets; }

    /// The same letters on the same places with the same side to move, however promotions are marked.
    bool showsSameBoardAs(const Diagram& other) const;

    bool operator==(const Diagram&) const = default;

private:
    Result<int> readRank(std::string_view text, int rank);
    Result<> readPockets(std::string_view text);

    std::array<std::optional<Figure>, std::size_t{maxFiles} * maxRanks> m_places{};
    std::optional<std::vector<Figure>> m_pockets;
    int m_files = 0;
    int m_ranks = 0;
    Color m_turn = Color::White;
};

/// The places that a coordinate move of any variant names: `e2e4`, `h10g8`, or the drop `N@f7`, which has no origin.
struct MovePlaces {
    std::optional<Place> from;
    std::optional<Place> to;
    /// The capital letter of a piece that the move promotes to, or gates in.
    std::optional<char> newPiece;

    bool operator==(const MovePlaces&) const = default;
};

MovePlaces placesOf(std::string_view move);

} // namespace shoal::chess
