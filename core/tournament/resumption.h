#pragma once

#include "core/base/result.h"
#include "core/events/event.h"
#include "core/setup/settings.h"

#include <QFile>

#include <map>

/// What a run puts into its recording so that it can be resumed, and what is read back from there.
namespace shoal::tournament {

inline constexpr int resumptionVersion = 1;

/// The settings as flags, without their secrets. Paths stay relative, so a folder may be moved or copied.
events::Resumption resumptionOf(const setup::Settings& settings, const QString& recording);

/// How far the latest run in a recording got.
struct Past {
    setup::Settings settings;
    std::string tournamentId;
    std::map<int, events::GameFinished> games;
    /// The `GameSaving` of a game that may or may not have reached the files.
    std::optional<events::Event> unsure;
    bool hasOtherRuns = false;
    /// Keeps other runs out until the recording is taken over.
    std::shared_ptr<QFile> lock;
};

/// The overrides are flags that go on top of the stored ones.
Result<Past> readPast(const QString& recording, std::span<const std::string> overrides);

/// The same for all shards of a run, and otherwise new each time. It starts with a digest of the engines' files.
std::string newTournamentId(const setup::Settings& settings);

} // namespace shoal::tournament
