#pragma once

#include "core/setup/key.h"
#include "core/setup/settings.h"

/// The words after `-engine` and `-each`.
namespace shoal::setup {

Result<> readEngineKeys(WordSpan words, Entrant& entrant);
/// The options among them become shared ones.
Result<> readSharedKeys(WordSpan words, Entrant& entrant);
/// Without the shared options.
Words writeEngineKeys(const Entrant& entrant);
std::string engineKeysUsage();

} // namespace shoal::setup
