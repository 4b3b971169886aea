#pragma once

#include "core/tournament/played_game.h"

/// A finished game as fastchess writes it.
namespace shoal::tournament {

/// The settings have a PGN file. The identities are those of all entrants.
std::string toPgn(const PlayedGame& game, const setup::Settings& settings, std::span<const uci::Identity> identities);

/// `01:05:00`
std::string clockText(Duration time);

/// The final position, with its line end.
std::string toEpd(const PlayedGame& game);

} // namespace shoal::tournament
