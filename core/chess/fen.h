#pragma once

#include "core/base/result.h"
#include "core/chess/position.h"

namespace shoal::chess {

inline constexpr std::string_view startFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

enum class CastlingStyle : std::uint8_t {
    /// `KQkq`, with a file letter only where a rook further out would be taken for the castling one.
    XFen,
    /// Always the rooks' files: `HAha`.
    Shredder,
};

struct FenOptions {
    /// Chess960 even if the castling rights do not give it away.
    bool chess960 = false;
    /// Drops a castling right that has no rook, as engines do, instead of refusing the FEN.
    bool dropFalseCastling = false;
};

/// Reads a FEN with castling rights in either style. The fields after the side to move may be missing.
Result<Position> parseFen(std::string_view fen, FenOptions options = {});

std::string toFen(const Position& position, CastlingStyle style);
/// X-FEN for chess, and Shredder's form for Chess960.
std::string toFen(const Position& position);

const Position& startPosition();

} // namespace shoal::chess
