#pragma once

#include "core/analysis/searcher.h"
#include "core/base/secret.h"
#include "core/fishnet/courtesy.h"
#include "core/fishnet/share.h"
#include "core/fishnet/timings.h"

#include <QUrl>

namespace shoal::fishnet {

inline constexpr std::string_view defaultEndpoint = "https://pychess-variants.herokuapp.com/fishnet/";
inline constexpr std::string_view keyRequestUrl = "https://discord.gg/aPs8RKr";
inline constexpr std::string_view defaultEngineUrl =
    "https://api.github.com/repos/gbtami/Fairy-Stockfish/releases/latest";
inline constexpr std::string_view defaultNetworksUrl =
    "https://api.github.com/repos/gbtami/Fairy-Stockfish-NNUE/releases/tags/networks";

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
    std::string priority;
    std::string giveWay;
    std::string pauseOnBattery;
    std::string hours;
    std::string engineUrl;
    std::string networksUrl;
    std::string caFile;
    std::vector<uci::Setting> engineOptions;
    std::vector<uci::Setting> aliceOptions;

    /// Fills the gaps from a weaker source, as a file fills those of flags.
    void fallBackOn(const Wishes& other);
};

struct NamedWish {
    /// In fishnet.ini.
    std::string_view name;
    std::string Wishes::* text;
};

/// All but the key and the engines' options.
inline constexpr std::array namedWishes{
    NamedWish{"Endpoint", &Wishes::endpoint},
    NamedWish{"EngineDir", &Wishes::engineDir},
    NamedWish{"StockfishCommand", &Wishes::engineCommand},
    NamedWish{"AliceStockfishCommand", &Wishes::aliceCommand},
    NamedWish{"Cores", &Wishes::cores},
    NamedWish{"Threads", &Wishes::threads},
    NamedWish{"Memory", &Wishes::memory},
    NamedWish{"FixedBackoff", &Wishes::fixedBackoff},
    NamedWish{"CpuPriority", &Wishes::priority},
    NamedWish{"GiveWay", &Wishes::giveWay},
    NamedWish{"PauseOnBattery", &Wishes::pauseOnBattery},
    NamedWish{"Hours", &Wishes::hours},
    NamedWish{"EngineUrl", &Wishes::engineUrl},
    NamedWish{"NetworksUrl", &Wishes::networksUrl},
    NamedWish{"CaFile", &Wishes::caFile},
};

/// What a worker runs with.
struct Settings {
    QUrl endpoint;
    Secret key;
    /// Trusted besides the system's, in PEM.
    QByteArray certificates;
    QString engineDir;
    int cores = 1;
    analysis::EngineSpecs engines;
    /// The releases to download from, each empty for none. With the first, the engine's program is found later.
    QUrl engineRelease;
    QUrl networkRelease;
    Courtesy courtesy;
    Timings timings;
    /// Wishes that have no effect, for the volunteer to be told once.
    std::vector<std::string> remarks;
};

/// Checks the wishes and fills in the defaults. A failure names the setting and what it takes.
/// Only a worker for the default endpoint, with no engine command, downloads from the default addresses.
Result<Settings> resolve(const Wishes& wishes, const host::Capacity& capacity);

Result<QUrl> resolveEndpoint(std::string_view wish);
/// Only what it takes to talk to the server: the endpoint, the key and the certificates.
Result<Settings> resolveServer(const Wishes& wishes);
/// Only what can change while a worker runs: the cores, the hash and the courtesy.
Result<Settings> resolveShare(const Wishes& wishes, const host::Capacity& capacity);

bool namesEngine(const Wishes& wishes);
bool downloadsEngine(const Wishes& wishes);

/// With the home folder in place of a leading `~`.
QString withHome(std::string_view path);

/// The newest engine that has been downloaded into the folder, or else an installed Fairy-Stockfish.
std::optional<QString> findEngine(const QString& engineDir);

/// pychess needs a key, and a more recent engine than other servers may.
bool isPychess(const QUrl& endpoint);

} // namespace shoal::fishnet
