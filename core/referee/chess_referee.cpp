#include "core/referee/chess_referee.h"

#include "core/chess/fen.h"
#include "core/chess/material.h"
#include "core/chess/notation.h"

namespace shoal::referee {
namespace {

using chess::Position;
using events::Reason;

bool castlesAsInChess(const Position& position) {
    const chess::Setup& setup = position.setup();
    return std::ranges::all_of(chess::bothColors, [&](chess::Color color) {
        const chess::Bitboard rooks = setup.castlingRooks & setup.colors[color];
        return !rooks ||
               (position.king(color).file() == 4 && !(rooks - chess::Bitboard::ofFile(0) - chess::Bitboard::ofFile(7)));
    });
}

Result<Position> openingPosition(std::string_view fen, bool chess960) {
    return chess::parseFen(fen).and_then([&](const Position& position) -> Result<Position> {
        if (!chess960 && !castlesAsInChess(position))
            return fail("the castling rights are those of Chess960");
        chess::Setup setup = position.setup();
        setup.chess960 = chess960;
        return Position(setup);
    });
}

/// The other engine will be sent the move, so only the protocol's own spelling will do.
std::optional<chess::Move> parseStrictly(const Position& position, std::string_view text) {
    const auto move = chess::parseUci(position, text);
    const bool hasOtherSpellings = move && (move->promotion || position.isCastling(*move));
    return hasOtherSpellings && chess::toUci(position, *move) != text ? std::nullopt : move;
}

bool isDrawnByFiftyMoves(const Position& position) {
    return position.setup().halfmoveClock >= 100 && !position.isCheckmate();
}

std::optional<Reason> drawByCounting(const chess::History& game) {
    if (isDrawnByFiftyMoves(game.position()))
        return Reason::FiftyMoves;
    return game.occurrences() >= 3 ? std::optional(Reason::Repetition) : std::nullopt;
}

std::optional<Reason> lackOfMoves(const Position& position) {
    if (position.hasLegalMove())
        return std::nullopt;
    return position.isInCheck(position.turn()) ? Reason::Checkmate : Reason::Stalemate;
}

} // namespace

ChessReferee::ChessReferee(bool chess960)
    : m_chess960(chess960),
      m_game(*openingPosition(chess::startFen, chess960)),
      m_usualStart(chess::toFen(position())),
      m_trial(m_game) {}

Referee::Reply<> ChessReferee::setUp(std::string fen) {
    const auto start = openingPosition(fen.empty() ? m_usualStart : fen, m_chess960);
    if (!start)
        co_return failureOf(start);
    m_game = chess::History(*start);
    co_return Result<>();
}

Referee::Reply<std::string> ChessReferee::play(std::string move) {
    const auto legal = parseStrictly(position(), move);
    if (!legal)
        co_return fail("the move {} is illegal", excerpt(move));
    std::string san = chess::toSan(position(), *legal);
    m_game.play(*legal);
    co_return Result<std::string>(std::move(san));
}

std::optional<std::string> ChessReferee::fromUci(std::string_view text) const {
    return parseStrictly(position(), text) ? std::optional(std::string(text)) : std::nullopt;
}

std::optional<std::string> ChessReferee::fromSan(std::string_view text) const {
    const auto move = chess::parseSan(position(), text);
    return move ? std::optional(chess::toUci(position(), *move)) : std::nullopt;
}

std::vector<std::string> ChessReferee::legalMoves() const {
    std::vector<std::string> moves;
    for (const chess::Move move : position().legalMoves())
        moves.push_back(chess::toUci(position(), move));
    return moves;
}

Referee::Reply<std::vector<std::string>> ChessReferee::sanOf(std::string line) {
    std::vector<std::string> sans;
    Position reached = position();
    std::string_view rest = line;
    while (const auto move = parseStrictly(reached, takeWord(rest))) {
        sans.push_back(chess::toSan(reached, *move));
        reached.play(*move);
    }
    co_return Result<std::vector<std::string>>(std::move(sans));
}

std::optional<LineCheck> ChessReferee::check(std::string_view line) const {
    m_trial = m_game;
    for (LineCheck found;; ++found.legalMoves) {
        found.stray = takeWord(line);
        found.ending = drawByCounting(m_trial);
        if (found.ending)
            return found;
        const auto move = parseStrictly(m_trial.position(), found.stray);
        if (!move) {
            found.ending = lackOfMoves(m_trial.position());
            return found;
        }
        m_trial.play(*move);
    }
}

std::string ChessReferee::fen() const {
    return chess::toFen(position());
}

std::optional<Ending> ChessReferee::ending() const {
    auto reason = drawByCounting(m_game);
    if (reason != Reason::FiftyMoves && chess::isInsufficientMaterial(position().setup()))
        reason = Reason::InsufficientMaterial;
    if (!reason)
        reason = lackOfMoves(position());
    if (!reason)
        return std::nullopt;
    return Ending{reason == Reason::Checkmate ? winFor(opposite(turn())) : events::Outcome::Draw, *reason};
}

bool ChessReferee::couldWin(chess::Color side) const {
    return chess::hasMatingMaterial(position().setup(), side);
}

} // namespace shoal::referee
