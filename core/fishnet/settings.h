#pragma once

#include "core/analysis/searcher.h"
#include "core/base/secret.h"
#include "core/fishnet/timings.h"

#include <QUrl>

namespace shoal::fishnet {

inline constexpr std::string_view defaultEndpoint = "https://pychess-variants.herokuapp.com/fishnet/";
inline constexpr std::string_view keyRequestUrl = "https://discord.gg/aPs8RKr";

/// What a volunteer has asked for, as typed in flags, fishnet.ini or the window. Empty means the default.
struct Wishes {
    Secret key;
    std::string endpoint;
    std::string engineDir;
    std::string engineCommand;
    std::string aliceCommand;
    std::string cores;
    std::string threads;
    std::string memory;
    std::string fixedBackoff;
    std::vector<uci::Setting> engineOptions;
    std::vector<uci::Setting> aliceOptions;

    /// Fills the gaps from a weaker source, as a file fills those of flags.
    void fallBackOn(const Wishes& other);
};

/// What a worker runs with.
struct Settings {
    QUrl endpoint;
    Secret key;
    QString engineDir;
    int cores = 1;
    analysis::EngineSpecs engines;
    Timings timings;
    /// Wishes that have no effect, for the volunteer to be told once.
    std::vector<std::string> remarks;
};

/// Checks the wishes and fills in the defaults. A failure names the setting and what it takes.
Result<Settings> resolve(const Wishes& wishes, int cpus);

/// All but one, so that the computer stays usable.
int defaultCores(int cpus);

/// The engine that fairyfishnet has downloaded into the folder, or else an installed Fairy-Stockfish.
std::optional<QString> findEngine(const QString& engineDir);

/// pychess needs a key, and a more recent engine than other servers may.
bool isPychess(const QUrl& endpoint);

} // namespace shoal::fishnet
