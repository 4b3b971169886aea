#pragma once

#include "core/setup/book.h"
#include "core/tournament/played_game.h"

/// A run's settings and games as the feed's values.
namespace shoal::tournament {

events::StartOfTournament startOf(const setup::Settings& settings, int games);
events::EngineStarted introductionOf(const setup::Entrant& entrant, const uci::Identity& identity);
events::Player playerOf(const setup::Entrant& entrant, const referee::Rules& rules, const uci::Identity& identity);

/// `3.14`: the round, and the encounter.
std::string roundOf(const setup::Fixture& fixture);
/// The encounter and a digest of its opening, by which a resumed run knows that it has the same book.
std::string pairKeyOf(const setup::Fixture& fixture, const setup::Opening& opening);
events::PairingList pairingsOf(std::span<const setup::Fixture> fixtures, const setup::Settings& settings,
                               const setup::Book& book);
events::GameFinished summaryOf(const PlayedGame& game);

} // namespace shoal::tournament
