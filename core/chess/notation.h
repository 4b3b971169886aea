#pragma once

#include "core/chess/position.h"

namespace shoal::chess {

/// Castling is `e1g1` in chess, and the king taking its rook in Chess960.
std::string toUci(const Position& position, Move move);
/// The legal move that the text names. Castling may be spelled either way.
std::optional<Move> parseUci(const Position& position, std::string_view text);

/// Standard algebraic notation, with its check or mate mark.
std::string toSan(const Position& position, Move move);
/// The one legal move that the text names. Also reads `0-0`, `e8Q`, `Ng1-f3`, and missing or needless marks.
std::optional<Move> parseSan(const Position& position, std::string_view text);

} // namespace shoal::chess
