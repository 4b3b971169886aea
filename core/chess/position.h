#pragma once

#include "core/chess/bitboard.h"

#include <vector>

namespace shoal::chess {

/// What a FEN says, before anything is known about whether it makes sense.
struct Setup {
    ByColor<Bitboard> colors;
    std::array<Bitboard, 6> roles{};
    Color turn = Color::White;
    /// The rooks that may still castle.
    Bitboard castlingRooks;
    std::optional<Square> enPassant;
    int halfmoveClock = 0;
    int fullmove = 1;
    /// Changes only how castling is spelled.
    bool chess960 = false;

    Bitboard occupied() const { return colors.white | colors.black; }
    Bitboard all(Role role) const { return roles[static_cast<std::size_t>(role)]; }
    Bitboard all(Piece piece) const { return colors[piece.color] & all(piece.role); }
    /// The role of the man on an occupied square.
    Role roleAt(Square square) const {
        int role = 0;
        for (int each = 1; each < std::ssize(roles); ++each)
            role += roles[each].has(square) ? each : 0;
        return static_cast<Role>(role);
    }
    std::optional<Piece> at(Square square) const {
        if (!occupied().has(square))
            return std::nullopt;
        return Piece{colors.white.has(square) ? Color::White : Color::Black, roleAt(square)};
    }
    void put(Piece piece, Square square);
    void clear(Square square);

    bool operator==(const Setup&) const = default;
};

/// A position of chess, Chess960 or DFRC, and the rules for moving on from it.
class Position {
public:
    /// The setup needs one king a side. `parseFen` makes sure of that and more.
    explicit Position(const Setup& setup);

    const Setup& setup() const { return m_setup; }
    Color turn() const { return m_setup.turn; }
    Square king(Color color) const { return m_setup.all({color, Role::King}).first(); }
    bool isInCheck(Color color) const;
    bool isCheckmate() const { return isInCheck(turn()) && !hasLegalMove(); }

    bool isCastling(Move move) const { return m_setup.colors[turn()].has(move.to); }
    bool isCapture(Move move) const { return m_setup.colors[opposite(turn())].has(move.to) || isEnPassant(move); }
    bool isLegal(Move move) const;
    std::vector<Move> legalMoves() const;
    bool hasLegalMove() const;
    /// The squares from which the mover's pieces of a role can legally go to `to`, castling aside.
    Bitboard origins(Role role, Square to) const;

    /// Plays a legal move.
    void play(Move move);

    bool operator==(const Position&) const = default;

private:
    /// Shows each legal move, with one for all promotions, to `accept` until it returns true.
    template <typename Predicate>
    bool anyLegalMove(Predicate accept) const;
    Bitboard attackers(Square square, Color by, Bitboard occupied) const;
    Bitboard destinations(Role role, Square from) const;
    Bitboard pawnDestinations(Square from) const;
    bool isEnPassant(Move move) const;
    bool keepsKingSafe(Move move) const;
    bool canCastle(Move move) const;
    void dropIdleEnPassant();

    Setup m_setup;
};

/// The same men, turn and rights, whatever the move counters say.
inline bool isSamePosition(const Position& a, const Position& b) {
    const auto essence = [](const Setup& setup) {
        return std::tie(setup.colors, setup.roles, setup.turn, setup.castlingRooks, setup.enPassant);
    };
    return essence(a.setup()) == essence(b.setup());
}

} // namespace shoal::chess
