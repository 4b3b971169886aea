#pragma once

#include "core/tournament/observer.h"

/// What engines are told before a game.
namespace shoal::tournament {

/// The entrant's own options that its engine has, and those that the rules and its other settings call for.
std::vector<uci::Setting> optionsFor(const setup::Entrant& entrant, const referee::Rules& rules,
                                     const uci::Identity& identity);

/// The value that an option has in a game, if the engine has the option.
std::optional<std::string> valueOf(std::string_view option, const setup::Entrant& entrant,
                                   const uci::Identity& identity);
std::optional<std::string> defaultOf(const uci::Option& option);

/// Fails with the cause if the engine cannot play under those rules.
Result<> checkRules(const referee::Rules& rules, const uci::Identity& identity);
/// The most that think at once on one board.
int threadsPerGame(const setup::Settings& settings, std::span<const uci::Identity> identities);

struct Misfits {
    std::vector<Warning> warnings;
    /// With this, the games would test something other than what was asked for.
    std::optional<Error> failure;
};

/// Holds the settings against what the engines declare.
Misfits findMisfits(const setup::Settings& settings, std::span<const uci::Identity> identities);

} // namespace shoal::tournament
