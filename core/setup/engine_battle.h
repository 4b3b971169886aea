#pragma once

#include "core/setup/settings.h"

namespace shoal::setup {

struct LoadedTournament {
    /// Not yet checked as a whole, since flags may change it.
    Settings settings;
    std::vector<std::string> remarks;
};

/// EngineBattle's `tournament.json`, with the engine definitions that it lists.
Result<LoadedTournament> loadTournament(const QString& path);

} // namespace shoal::setup
