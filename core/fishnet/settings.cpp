#include "core/fishnet/settings.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/net/http_client.h"
#include "core/supply/builds.h"

#include <QDir>

namespace shoal::fishnet {
namespace {

bool isOneOf(std::string_view wish, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, lowered(wish)) > 0;
}

bool isAuto(std::string_view wish) {
    return isOneOf(wish, {"", "auto"});
}

Result<> readSwitch(std::string_view name, std::string_view wish, bool& isOn) {
    isOn = isOneOf(wish, {"y", "j", "yes", "yep", "true", "t", "1", "ok"});
    if (!isOn && !isOneOf(wish, {"", "n", "no", "nop", "nope", "f", "false", "0"}))
        return fail("{} is \"{}\", but must be true or false", name, excerpt(wish));
    return {};
}

Result<> readServer(const Wishes& wishes, Settings& settings) {
    const auto endpoint = resolveEndpoint(wishes.endpoint);
    if (!endpoint)
        return failureOf(endpoint);
    settings.endpoint = *endpoint;

    std::string_view key = trimmed(wishes.key.reveal());
    key.remove_suffix(key.ends_with('!') ? 1 : 0);
    if (!std::ranges::all_of(key, isAlphanumeric))
        return fail("the key holds more than letters and digits. Paste it again, with nothing around it");
    if (const Site* site = siteAt(endpoint->host()); site && key.empty())
        return fail("{} needs a key. Ask for one at {}", site->name, site->keyRequestUrl);
    settings.key = Secret(std::string(key));

    if (wishes.caFile.empty())
        return {};
    return net::readCertificates(withHome(wishes.caFile)).map([&](const auto& pem) { settings.certificates = pem; });
}

Result<> readShare(const Wishes& wishes, const host::Capacity& capacity, Settings& settings) {
    const int cores = settings.cores = isAuto(wishes.cores)             ? defaultCores(capacity)
                                       : isOneOf(wishes.cores, {"all"}) ? allCores(capacity)
                                                                        : parseNumber<int>(wishes.cores).value_or(0);
    if (cores < 1 || cores > capacity.cpus)
        return fail("the cores are \"{}\", but must be auto, all, or 1 to {}", excerpt(wishes.cores), capacity.cpus);

    const int memory =
        isAuto(wishes.memory) ? defaultMemory(cores, capacity) : parseNumber<int>(wishes.memory).value_or(0);
    if (memory < leastMemory)
        return fail("the memory is \"{}\", but must be auto or at least {} MB", excerpt(wishes.memory), leastMemory);
    const int most = mostMemory(cores, capacity);
    if (memory > most)
        settings.remarks.push_back(fmt::format("The engines get {} MB of hash, which is all that they can use.", most));
    settings.engines.hashMegabytes = std::max(std::min(memory, most) / cores, 1);
    settings.engines.borrowsCores = hasRoomForWideEngine(cores, std::min(memory, most), capacity);

    if (!isAuto(wishes.threads) && parseNumber<int>(wishes.threads) < 1)
        return fail("the threads are \"{}\", but must be auto or a positive number", excerpt(wishes.threads));
    if (parseNumber<int>(wishes.threads) > 1)
        settings.remarks.emplace_back("Threads has no effect: Shoal runs one single-threaded engine a core.");
    return {};
}

Result<> readCourtesy(const Wishes& wishes, Settings& settings) {
    Courtesy& courtesy = settings.courtesy;
    if (!isOneOf(wishes.priority, {"", "low", "normal"}))
        return fail("CpuPriority is \"{}\", but must be low or normal", excerpt(wishes.priority));
    if (!isOneOf(wishes.gamesPerHour, {"", "any"})) {
        courtesy.gamesPerHour = parseNumber<int>(wishes.gamesPerHour);
        if (courtesy.gamesPerHour < 1)
            return fail("GamesPerHour is \"{}\", but must be any or a positive number", excerpt(wishes.gamesPerHour));
    }
    return readSwitch("GiveWay", wishes.giveWay, courtesy.givesWay)
        .map([&] {
            // The engines' own load could not be told from that of others.
            if (isOneOf(wishes.priority, {"normal"}) && std::exchange(courtesy.givesWay, false))
                settings.remarks.emplace_back("GiveWay has no effect on engines of normal priority.");
        })
        .and_then([&] { return readSwitch("PauseOnBattery", wishes.pauseOnBattery, courtesy.pausesOnBattery); })
        .and_then([&] {
            return isOneOf(wishes.hours, {"", "always"})
                       ? Result<>()
                       : Hours::parse(wishes.hours).map([&](const Hours& hours) { courtesy.hours = hours; });
        });
}

Result<> readBackoff(std::string_view wish, Timings& timings) {
    bool isFixed = false;
    return readSwitch("FixedBackoff", wish, isFixed).map([&] {
        if (isFixed)
            timings.idlePoll = 2s; // With its jitter, the 3 s at most that fairyfishnet then waits.
    });
}

Result<> readRelease(std::string_view name, std::string_view address, QUrl& release) {
    if (address.empty())
        return {};
    release = QUrl(QString::fromUtf8(address), QUrl::StrictMode);
    if (!release.isValid() || release.host().isEmpty() || release.scheme() != "https")
        return fail("{} must be an https address, or none", name);
    return {};
}

/// A site's own addresses serve only its usual set-up.
std::string_view releaseFor(const Wishes& wishes, std::string_view wish, std::string_view Site::* standard) {
    const QUrl endpoint = resolveEndpoint(wishes.endpoint).value_or(QUrl());
    const Site* site = siteAt(endpoint.host());
    const bool isStandard = site && !namesEngine(wishes) && resolveEndpoint(site->endpoint) == endpoint;
    return isOneOf(wish, {"none"}) ? "" : wish.empty() && isStandard ? site->*standard : trimmed(wish);
}

std::string_view engineReleaseFor(const Wishes& wishes) {
    return namesEngine(wishes) ? "" : releaseFor(wishes, wishes.engineUrl, &Site::engineRelease);
}

Result<> readReleases(const Wishes& wishes, Settings& settings) {
    const std::string_view networks = releaseFor(wishes, wishes.networksUrl, &Site::networkRelease);
    return readRelease("EngineUrl", engineReleaseFor(wishes), settings.engineRelease).and_then([&] {
        return readRelease("NetworksUrl", networks, settings.networkRelease);
    });
}

/// Leaves out the options that would break the share of cores or the exactness of the rules, or that each job sets.
std::vector<uci::Setting> allowedOf(std::vector<uci::Setting> options, analysis::EngineKind kind, Settings& settings) {
    std::erase_if(options, [&](const uci::Setting& option) {
        const bool reserved = isOneOf(option.name, {"threads", "variantpath", "uci_variant", "uci_chess960",
                                                    "uci_analysemode", "skill level"}) ||
                              (kind == analysis::EngineKind::Fairy && isOneOf(option.name, {"evalfile", "use nnue"}));
        if (reserved)
            settings.remarks.push_back(fmt::format("The engine option {} is Shoal's to set.", option.name));
        return reserved;
    });
    return options;
}

Result<> readEngines(const Wishes& wishes, Settings& settings) {
    using enum analysis::EngineKind;
    settings.engineDir = QDir(withHome(wishes.engineDir)).absolutePath();
    if (!QFileInfo(settings.engineDir).isDir())
        return fail("the engine folder {} does not exist. Make it, or name another", settings.engineDir);
    const auto commandOf = [&](const QString& text) {
        uci::Command command = uci::Command::fromText(text, settings.engineDir);
        command.isBackground = !isOneOf(wishes.priority, {"normal"});
        return command;
    };

    const auto program = namesEngine(wishes)                ? withHome(wishes.engineCommand)
                         : settings.engineRelease.isEmpty() ? findEngine(settings.engineDir)
                                                            : QString();
    if (!program)
        return fail("no Fairy-Stockfish is installed or in {}. Put one there, or name its command", settings.engineDir);
    analysis::EngineSpecs& engines = settings.engines;
    engines.fairy = {commandOf(*program), allowedOf(wishes.engineOptions, Fairy, settings)};
    if (!wishes.aliceCommand.empty())
        engines.alice = {commandOf(withHome(wishes.aliceCommand)), allowedOf(wishes.aliceOptions, Alice, settings)};
    if (engines.fairy.command.isBackground)
        engines.patience.handshake = engines.patience.ready; // On a busy computer it gets a sliver of a core.
    return {};
}

} // namespace

Result<Settings> resolve(const Wishes& wishes, const host::Capacity& capacity) {
    return resolveShare(wishes, capacity).and_then([&](Settings settings) {
        return readServer(wishes, settings)
            .and_then([&] { return readBackoff(wishes.fixedBackoff, settings.timings); })
            .and_then([&] { return readReleases(wishes, settings); })
            .and_then([&] { return readEngines(wishes, settings); })
            .map([&] { return std::move(settings); });
    });
}

Result<QUrl> resolveEndpoint(std::string_view wish) {
    QUrl endpoint(QString::fromUtf8(wish.empty() ? pychess.endpoint : trimmed(wish)), QUrl::StrictMode);
    if (!endpoint.isValid() || endpoint.host().isEmpty() ||
        (endpoint.scheme() != "http" && endpoint.scheme() != "https"))
        return fail("the endpoint is not an http or https address. pychess's is {}", pychess.endpoint);
    // It would only redirect, by when the key has crossed the network in the clear.
    if (const Site* site = siteAt(endpoint.host()); site && site->isAt(endpoint.host()) && endpoint.scheme() == "http")
        return fail("{}'s endpoint must start with https, or others could read the key", site->name);
    if (!endpoint.path().endsWith('/'))
        endpoint.setPath(endpoint.path() + '/');
    return endpoint;
}

Result<Settings> resolveServer(const Wishes& wishes) {
    Settings settings;
    return readServer(wishes, settings).map([&] { return std::move(settings); });
}

Result<Settings> resolveShare(const Wishes& wishes, const host::Capacity& capacity) {
    Settings settings;
    return readShare(wishes, capacity, settings).and_then([&] { return readCourtesy(wishes, settings); }).map([&] {
        return std::move(settings);
    });
}

bool namesEngine(const Wishes& wishes) {
    return !isOneOf(wishes.engineCommand, {"", "download"});
}

bool downloadsEngine(const Wishes& wishes) {
    return !engineReleaseFor(wishes).empty();
}

QString withHome(std::string_view path) {
    const bool inHome = path == "~" || path.starts_with("~/");
    return inHome ? QDir::homePath() + QString::fromUtf8(path.substr(1)) : QString::fromUtf8(path);
}

std::optional<QString> findEngine(const QString& engineDir) {
    const QStringList builds = supply::buildsIn(engineDir);
    return builds.isEmpty() ? uci::findInstalled("fairy-stockfish") : builds.first();
}

} // namespace shoal::fishnet
