#include "core/chess/position.h"

namespace shoal::chess {
namespace {

constexpr std::array promotionRoles{Role::Queen, Role::Rook, Role::Bishop, Role::Knight};
constexpr std::array allRoles{Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King};

bool promotes(Piece piece, Square to) {
    return piece.role == Role::Pawn && to.rank() == backRank(opposite(piece.color));
}

Square enPassantVictim(Move move) {
    return Square::at(move.to.file(), move.from.rank());
}

} // namespace

void Setup::put(Piece piece, Square square) {
    colors[piece.color] |= Bitboard::of(square);
    roles[static_cast<std::size_t>(piece.role)] |= Bitboard::of(square);
}

void Setup::clear(Square square) {
    colors.white -= Bitboard::of(square);
    colors.black -= Bitboard::of(square);
    for (Bitboard& pieces : roles)
        pieces -= Bitboard::of(square);
}

Position::Position(const Setup& setup) : m_setup(setup) {
    dropIdleEnPassant();
}

Bitboard Position::attackers(Square square, Color by, Bitboard occupied) const {
    const auto seenAs = [&](Role role) { return attacks({opposite(by), role}, square, occupied); };
    const Bitboard queens = m_setup.all(Role::Queen);
    return m_setup.colors[by] &
           ((seenAs(Role::Pawn) & m_setup.all(Role::Pawn)) | (seenAs(Role::Knight) & m_setup.all(Role::Knight)) |
            (seenAs(Role::Bishop) & (m_setup.all(Role::Bishop) | queens)) |
            (seenAs(Role::Rook) & (m_setup.all(Role::Rook) | queens)) | (seenAs(Role::King) & m_setup.all(Role::King)));
}

bool Position::isInCheck(Color color) const {
    return static_cast<bool>(attackers(king(color), opposite(color), m_setup.occupied()));
}

Bitboard Position::pawnDestinations(Square from) const {
    Bitboard prey = m_setup.colors[opposite(turn())];
    if (m_setup.enPassant)
        prey |= Bitboard::of(*m_setup.enPassant);
    Bitboard squares = attacks({turn(), Role::Pawn}, from, {}) & prey;

    const int steps = from.rank() == backRank(turn()) + forward(turn()) ? 2 : 1;
    for (int step = 1; step <= steps; ++step) {
        const Square ahead = Square::at(from.file(), from.rank() + step * forward(turn()));
        if (m_setup.occupied().has(ahead))
            break;
        squares |= Bitboard::of(ahead);
    }
    return squares;
}

Bitboard Position::destinations(Role role, Square from) const {
    if (role == Role::Pawn)
        return pawnDestinations(from);
    return attacks({turn(), role}, from, m_setup.occupied()) - m_setup.colors[turn()];
}

bool Position::isEnPassant(Move move) const {
    return move.to == m_setup.enPassant && m_setup.all(Role::Pawn).has(move.from);
}

bool Position::keepsKingSafe(Move move) const {
    const Bitboard captured = Bitboard::of(isEnPassant(move) ? enPassantVictim(move) : move.to);
    const Bitboard occupied = (m_setup.occupied() - Bitboard::of(move.from) - captured) | Bitboard::of(move.to);
    const Square ownKing = move.from == king(turn()) ? move.to : king(turn());
    return !(attackers(ownKing, opposite(turn()), occupied) - captured);
}

bool Position::canCastle(Move move) const {
    if (move.from != king(turn()) || !m_setup.castlingRooks.has(move.to))
        return false;
    // The rook leaves too, and in Chess960 it may have been shielding the king's destination.
    const Bitboard others = m_setup.occupied() - Bitboard::of(move.from) - Bitboard::of(move.to);
    const Bitboard kingPath = Bitboard::span(move.from, kingAfter(move));
    if (others & (kingPath | Bitboard::span(move.to, rookAfter(move))))
        return false;
    Bitboard threats;
    for (const Square square : kingPath)
        threats |= attackers(square, opposite(turn()), others);
    return !threats;
}

bool Position::isLegal(Move move) const {
    const std::optional<Piece> piece = m_setup.at(move.from);
    if (!piece || piece->color != turn())
        return false;
    const bool promotionFits = promotes(*piece, move.to)
                                   ? std::ranges::find(promotionRoles, move.promotion) != promotionRoles.end()
                                   : !move.promotion;
    if (!promotionFits)
        return false;
    return isCastling(move) ? canCastle(move)
                            : destinations(piece->role, move.from).has(move.to) && keepsKingSafe(move);
}

Bitboard Position::origins(Role role, Square to) const {
    Bitboard squares;
    for (const Square from : m_setup.all({turn(), role})) {
        if (destinations(role, from).has(to) && keepsKingSafe({from, to}))
            squares |= Bitboard::of(from);
    }
    return squares;
}

template <typename Predicate>
bool Position::anyLegalMove(Predicate accept) const {
    for (const Role role : allRoles) {
        for (const Square from : m_setup.all({turn(), role})) {
            for (const Square to : destinations(role, from)) {
                if (keepsKingSafe({from, to}) && accept(role, Move{from, to}))
                    return true;
            }
        }
    }
    bool isAccepted = false;
    for (const Square rook : m_setup.castlingRooks & m_setup.colors[turn()]) {
        const Move move{king(turn()), rook};
        isAccepted = isAccepted || (canCastle(move) && accept(Role::King, move));
    }
    return isAccepted;
}

std::vector<Move> Position::legalMoves() const {
    std::vector<Move> moves;
    moves.reserve(64);
    anyLegalMove([&](Role role, Move move) {
        if (promotes({turn(), role}, move.to)) {
            for (const Role promotion : promotionRoles)
                moves.push_back({move.from, move.to, promotion});
        } else {
            moves.push_back(move);
        }
        return false;
    });
    return moves;
}

bool Position::hasLegalMove() const {
    return anyLegalMove([](Role, Move) { return true; });
}

void Position::play(Move move) {
    const Color mover = turn();
    const Role role = m_setup.roleAt(move.from);
    const bool castling = isCastling(move);

    m_setup.halfmoveClock = role == Role::Pawn || isCapture(move) ? 0 : m_setup.halfmoveClock + 1;
    m_setup.clear(isEnPassant(move) ? enPassantVictim(move) : move.to);
    m_setup.clear(move.from);
    m_setup.put({mover, move.promotion.value_or(role)}, castling ? kingAfter(move) : move.to);
    if (castling)
        m_setup.put({mover, Role::Rook}, rookAfter(move));

    m_setup.castlingRooks -= role == Role::King ? Bitboard::ofRank(backRank(mover)) : Bitboard::of(move.from);
    m_setup.castlingRooks -= Bitboard::of(move.to);
    m_setup.fullmove += mover == Color::Black ? 1 : 0;
    m_setup.turn = opposite(mover);

    m_setup.enPassant.reset();
    if (role == Role::Pawn && move.to.rank() == move.from.rank() + 2 * forward(mover)) {
        m_setup.enPassant = Square::at(move.from.file(), move.from.rank() + forward(mover));
        dropIdleEnPassant();
    }
}

/// Keeps the square only if the capture is legal, so that equal positions compare equal and have one FEN.
void Position::dropIdleEnPassant() {
    if (m_setup.enPassant && !origins(Role::Pawn, *m_setup.enPassant))
        m_setup.enPassant.reset();
}

} // namespace shoal::chess
