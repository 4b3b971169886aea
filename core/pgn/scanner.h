#pragma once

#include "core/pgn/game_text.h"

/// The syntax of PGN, in text whose lines end in `\n`. What it finds never depends on where a growing text is cut.
namespace shoal::pgn {

/// Whether more text may follow.
enum class Input : std::uint8_t { Open, Ended };

/// Removes what stands before a game: space, byte order marks, comments and lines of prose.
/// True if a game starts there, and false if the text ran out first.
bool skipToGame(std::string_view& text, Input input);

/// Reads the game with which the text starts, skipping its variations. False if the text ran out before the game
/// ended; then `game` has the tags, moves and comments that are whole, less a last move that may still get a comment.
bool scanGame(std::string_view text, Input input, GameText& game);

} // namespace shoal::pgn
