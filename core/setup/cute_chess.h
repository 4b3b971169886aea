#pragma once

#include "core/setup/settings.h"

/// Cute Chess's `engines.json`.
namespace shoal::setup {

struct ListedEngine {
    /// It has no limit yet, and only the options that differ from their defaults.
    Result<Entrant> entrant;
    std::string name;
    /// About settings that have no effect in Shoal.
    std::vector<std::string> remarks;
};

/// In the current folder, or else where Cute Chess keeps it.
Result<QString> findCuteChessEngines();
/// An entry that Shoal cannot run, such as an XBoard engine, is listed with the cause.
Result<std::vector<ListedEngine>> readCuteChessEngines(const QString& path);

} // namespace shoal::setup
