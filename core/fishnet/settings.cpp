#include "core/fishnet/settings.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QDir>

namespace shoal::fishnet {
namespace {

constexpr int defaultHashMegabytes = 64;
constexpr int leastMemory = 16;
constexpr int mostHashMegabytes = 512;

bool isAuto(std::string_view wish) {
    return wish.empty() || equalIgnoringCase(wish, "auto");
}

bool isOneOf(std::string_view wish, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, lowered(wish)) > 0;
}

Result<> resolveServer(const Wishes& wishes, Settings& settings) {
    const std::string_view address = wishes.endpoint.empty() ? defaultEndpoint : trimmed(wishes.endpoint);
    QUrl& endpoint = settings.endpoint = QUrl(QString::fromUtf8(address), QUrl::StrictMode);
    if (!endpoint.isValid() || endpoint.host().isEmpty() ||
        (endpoint.scheme() != "http" && endpoint.scheme() != "https"))
        return fail("the endpoint is not an http or https address. pychess's is {}", defaultEndpoint);
    if (!endpoint.path().endsWith('/'))
        endpoint.setPath(endpoint.path() + '/');

    std::string_view key = trimmed(wishes.key.reveal());
    key.remove_suffix(key.ends_with('!') ? 1 : 0);
    if (!std::ranges::all_of(key, isAlphanumeric))
        return fail("the key holds more than letters and digits. Paste it again, with nothing around it");
    if (key.empty() && isPychess(endpoint))
        return fail("pychess needs a key. Ask for one at {}", keyRequestUrl);
    settings.key = Secret(std::string(key));
    return {};
}

Result<> resolveShare(const Wishes& wishes, int cpus, Settings& settings) {
    settings.cores = isAuto(wishes.cores)                     ? defaultCores(cpus)
                     : equalIgnoringCase(wishes.cores, "all") ? cpus
                                                              : parseNumber<int>(wishes.cores).value_or(0);
    if (settings.cores < 1 || settings.cores > cpus)
        return fail("the cores are \"{}\", but must be auto, all, or 1 to {}", excerpt(wishes.cores), cpus);

    const int memory =
        isAuto(wishes.memory) ? settings.cores * defaultHashMegabytes : parseNumber<int>(wishes.memory).value_or(0);
    if (memory < leastMemory)
        return fail("the memory is \"{}\", but must be auto or at least {} MB", excerpt(wishes.memory), leastMemory);
    settings.engines.hashMegabytes = std::clamp(memory / settings.cores, 1, mostHashMegabytes);

    if (!isAuto(wishes.threads) && parseNumber<int>(wishes.threads) < 1)
        return fail("the threads are \"{}\", but must be auto or a positive number", excerpt(wishes.threads));
    if (parseNumber<int>(wishes.threads) > 1)
        settings.remarks.emplace_back("Threads has no effect: Shoal runs one single-threaded engine a core.");
    return {};
}

Result<> resolveBackoff(std::string_view fixed, Settings& settings) {
    if (isOneOf(fixed, {"y", "j", "yes", "yep", "true", "t", "1", "ok"}))
        settings.timings.idlePoll = 2s; // With its jitter, the 3 s at most that fairyfishnet then waits.
    else if (!isOneOf(fixed, {"", "n", "no", "nop", "nope", "f", "false", "0"}))
        return fail("FixedBackoff is \"{}\", but must be true or false", excerpt(fixed));
    return {};
}

/// Leaves out the options that would break the share of cores or the exactness of the rules, or that each job sets.
analysis::EngineSpec specOf(analysis::EngineKind kind, const QString& command, std::vector<uci::Setting> options,
                            Settings& settings) {
    std::erase_if(options, [&](const uci::Setting& option) {
        const bool reserved = isOneOf(option.name, {"threads", "variantpath", "uci_variant", "uci_chess960",
                                                    "uci_analysemode", "skill level"}) ||
                              (kind == analysis::EngineKind::Fairy && isOneOf(option.name, {"evalfile", "use nnue"}));
        if (reserved)
            settings.remarks.push_back(fmt::format("The engine option {} is Shoal's to set.", option.name));
        return reserved;
    });
    return {uci::Command::fromText(command, settings.engineDir), std::move(options)};
}

QString withHome(std::string_view path) {
    const bool inHome = path == "~" || path.starts_with("~/");
    return inHome ? QDir::homePath() + QString::fromUtf8(path.substr(1)) : QString::fromUtf8(path);
}

Result<> resolveEngines(const Wishes& wishes, Settings& settings) {
    settings.engineDir = QDir(withHome(wishes.engineDir)).absolutePath();
    if (!QFileInfo(settings.engineDir).isDir())
        return fail("the engine folder {} does not exist. Make it, or name another", settings.engineDir);
    const auto command = isOneOf(wishes.engineCommand, {"", "download"}) ? findEngine(settings.engineDir)
                                                                         : withHome(wishes.engineCommand);
    if (!command)
        return fail("no Fairy-Stockfish is installed or in {}. Put one there, or name its command", settings.engineDir);
    settings.engines.fairy = specOf(analysis::EngineKind::Fairy, *command, wishes.engineOptions, settings);
    if (!wishes.aliceCommand.empty())
        settings.engines.alice =
            specOf(analysis::EngineKind::Alice, withHome(wishes.aliceCommand), wishes.aliceOptions, settings);
    return {};
}

} // namespace

void Wishes::fallBackOn(const Wishes& other) {
    if (key.empty())
        key = other.key;
    for (const auto wish : {&Wishes::endpoint, &Wishes::engineDir, &Wishes::engineCommand, &Wishes::aliceCommand,
                            &Wishes::cores, &Wishes::threads, &Wishes::memory, &Wishes::fixedBackoff}) {
        if ((this->*wish).empty())
            this->*wish = other.*wish;
    }
    // Of two values for one option the later counts.
    engineOptions.insert(engineOptions.begin(), other.engineOptions.begin(), other.engineOptions.end());
    aliceOptions.insert(aliceOptions.begin(), other.aliceOptions.begin(), other.aliceOptions.end());
}

Result<Settings> resolve(const Wishes& wishes, int cpus) {
    Settings settings;
    return resolveServer(wishes, settings)
        .and_then([&] { return resolveShare(wishes, cpus, settings); })
        .and_then([&] { return resolveBackoff(wishes.fixedBackoff, settings); })
        .and_then([&] { return resolveEngines(wishes, settings); })
        .map([&] { return std::move(settings); });
}

int defaultCores(int cpus) {
    return std::max(cpus - 1, 1);
}

std::optional<QString> findEngine(const QString& engineDir) {
    const QStringList downloads{"stockfish-x86_64*", "stockfish-aarch64"};
    const auto files = QDir(engineDir).entryInfoList(downloads, QDir::Files | QDir::Executable, QDir::Time);
    return files.isEmpty() ? uci::findInstalled("fairy-stockfish") : files.first().absoluteFilePath();
}

bool isPychess(const QUrl& endpoint) {
    return endpoint.host().contains("pychess");
}

} // namespace shoal::fishnet
