#pragma once

#include "core/review/game.h"

#include <QString>

namespace shoal::review {

/// Bytes of PGN, far more than any computer analyses in a week.
inline constexpr qint64 longestText = 32 << 20;

/// All games of a text, with their notes. One whose syntax is broken has failed, and has no moves.
/// Finding no game is an error.
Result<std::vector<Game>> readGames(std::string_view text);
Result<std::vector<Game>> readGamesIn(const QString& path);

/// A comment's words, without its braces and commands such as `[%clk 0:01:00]`. Empty for any other note.
std::string proseOf(std::string_view note);

} // namespace shoal::review
