#pragma once

#include "core/setup/settings.h"

/// An engine's options, arguments and greetings may hold a secret, which their names give away.
namespace shoal::tournament {

/// Stands in for each secret in stored settings.
inline constexpr const char* withheld = "<withheld>";

void withholdSecrets(setup::Entrant& entrant);
/// The values, as far as they are long enough to be told from other words.
std::vector<std::string> secretsOf(const setup::Entrant& entrant);

} // namespace shoal::tournament
