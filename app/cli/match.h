#pragma once

#include "core/setup/settings.h"

#include <span>

/// Tournaments at the terminal. Each function gives the program's exit status.
namespace shoal::cli {

/// The words are fastchess's flags.
int match(std::span<const std::string> words);
int play(const setup::Settings& settings);

} // namespace shoal::cli
