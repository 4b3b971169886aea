#pragma once

#include "core/chess/diagram.h"

#include <map>

namespace shoal::chess {

/// How a variant's SAN names its men, where that is not by their letters in a FEN.
struct Lettering {
    /// The man that moves as the pawn of chess does, and goes unnamed. Shogi's and xiangqi's pawns are named.
    std::optional<char> pawn = 'P';
    /// Such as `H` for `N`, xiangqi's horse.
    std::map<char, char> synonyms;
    /// The letters of flipped men: `G` for shogi's `+P`.
    std::map<char, char> flipped;

    /// The FEN's letter for a man that moves as this one does.
    char kindOf(const Figure& figure) const;
    char nameOf(char kind) const;
};

/// SAN in any variant, as Fairy-Stockfish's library and pychess write it. It knows no rules, only the legal moves.
/// It refers to its arguments, which must outlive it.
class VariantSan {
public:
    /// The FEN must be one that `Diagram` reads, and the moves Fairy-Stockfish's for it.
    VariantSan(std::string_view fen, std::span<const std::string> legalMoves, const Lettering& lettering);

    /// A legal move, without the mark for check or mate.
    std::string write(std::string_view move) const;
    /// The one legal move that the text names. Marks, `x`, `=` and a pawn's letter may be there or not.
    std::optional<std::string> read(std::string_view text) const;

private:
    struct Parts;

    Parts partsOf(std::string_view move) const;
    void readCastling(Parts& parts) const;
    bool takesEnPassant(const Parts& parts) const;
    std::string originOf(const Parts& parts) const;
    std::string endingOf(const Parts& parts) const;
    bool fits(const Parts& parts, std::string_view text) const;

    Diagram m_diagram;
    std::string_view m_rights;
    std::string_view m_enPassant;
    std::span<const std::string> m_legalMoves;
    const Lettering& m_lettering;
};

} // namespace shoal::chess
