#pragma once

#include "core/setup/battle_file.h"
#include "core/setup/engine_battle.h"

namespace shoal::setup {

/// Adds the engines of a tournament's `EngineSetup`, each with its time control.
Result<> loadEngines(BattleFile& tournament, LoadedTournament& loaded);

} // namespace shoal::setup
