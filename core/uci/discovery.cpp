#include "core/uci/discovery.h"

#include "core/uci/engine.h"

#include <QFileInfo>

#include <set>

namespace shoal::uci {
namespace {

struct KnownEngine {
    const char* program;
    const char* argument = nullptr;
    bool needsNetwork = false;
};

/// What is found gets run, so a name that some other program has too, such as `dragon` or `ethereal`, is not here.
constexpr auto knownEngines = std::to_array<KnownEngine>({
    {"stockfish"},
    {"ethereal-chess"},
    {"fairy-stockfish"},
    {"glaurung"},
    {"toga2"},
    {"gnuchess", "--uci"},
    {"lc0", nullptr, true},
    {"koivisto"},
    {"rubichess"},
    {"stormphrax"},
    {"viridithas"},
    {"plentychess"},
    {"demolito"},
});

} // namespace

std::vector<InstalledEngine> findEngines() {
    std::vector<InstalledEngine> engines;
    std::set<QString> files;
    for (const auto& [program, argument, needsNetwork] : knownEngines) {
        const std::optional<QString> path = findInstalled(program);
        if (path && files.insert(QFileInfo(*path).canonicalFilePath()).second)
            engines.push_back({{*path, argument ? QStringList(argument) : QStringList()}, needsNetwork});
    }
    return engines;
}

Result<Identity> identify(const Command& command, std::span<const std::string> greetings, const std::stop_token& stop) {
    Engine engine(command, {.handshake = 10s});
    QObject thisThread;
    const std::stop_callback whenStopped(
        stop, [&] { QMetaObject::invokeMethod(&thisThread, [&] { engine.kill(); }, Qt::QueuedConnection); });
    for (const std::string& line : greetings)
        engine.send(line);
    if (const auto answered = QCoro::waitFor(engine.identify()); !answered)
        return fail("{}", answered.error().describe());
    return engine.identity();
}

} // namespace shoal::uci
