#include "core/setup/cute_chess.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/setup/json.h"
#include "core/setup/quoting.h"

#include <QDir>
#include <QStandardPaths>

namespace shoal::setup {
namespace {

/// The command is a line with arguments, but one that names a file needs no quotes.
Result<uci::Command> listedCommand(const Json& entry) {
    const std::string line = entry["command"].text().value_or("");
    uci::Command command{.program = QString::fromStdString(line),
                         .directory = QString::fromStdString(entry["workingDirectory"].text().value_or(""))};
    if (QFileInfo(QDir(command.directory), command.program).isFile())
        return command;
    const auto words = splitArguments(line);
    if (!words || words->isEmpty())
        return fail("{} {}", entry["command"].place(), words ? "is missing" : "has a quote that is never closed");
    command.program = words->front();
    command.arguments = words->mid(1);
    return command;
}

/// Cute Chess stores every option that the engine had when it was added, and a later build may lack some.
std::vector<uci::Setting> changedOptions(const Json& options) {
    std::vector<uci::Setting> changed;
    for (const Json& option : options.items()) {
        const auto name = option["name"].text();
        const auto value = option["value"].spelling();
        if (!name || contains(*name, '='))
            option["name"].refuse("must be the name of an option, without =");
        else if (value && value != option["default"].spelling() && option["type"].text() != "button")
            changed.push_back({*name, value->empty() ? "<empty>" : *value});
    }
    return changed;
}

Result<Entrant> listedEntrant(const Json& entry, const std::string& name) {
    if (const std::string protocol = entry["protocol"].text().value_or("uci");
        !equalIgnoringCase(trimmed(protocol), "uci"))
        return fail("{} is {}, and Shoal speaks only UCI", entry["protocol"].place(), excerpt(protocol));
    const auto command = listedCommand(entry);
    if (!command)
        return failureOf(command);
    Entrant entrant{.name = name,
                    .command = *command,
                    .options = changedOptions(entry["options"]),
                    .ponders = entry["ponder"].truth().value_or(false),
                    .restarts = entry["restart"].text() == "on",
                    .scoresForWhite = entry["whitepov"].truth().value_or(false)};
    for (const Json& greeting : entry["initStrings"].items()) {
        const std::string text = greeting.text().value_or("");
        for (std::string_view lines = text; !lines.empty();) {
            if (const std::string_view line = trimmed(takeUntil(lines, '\n')); !line.empty())
                entrant.greetings.emplace_back(line);
        }
    }
    return entrant;
}

ListedEngine listedEngine(const Json& entry) {
    const std::string name = entry["name"].text().value_or("");
    ListedEngine engine{listedEntrant(entry, name), name};
    if (const Json file = entry["stderrFile"]; !file.text().value_or("").empty())
        engine.remarks.push_back(file.place() + " has no effect; -log engine=true keeps what engines write.");
    if (const Json factor = entry["timeoutScaleFactor"]; factor.number(0, 1e6).value_or(1) != 1)
        engine.remarks.push_back(factor.place() + " has no effect; -startup-ms and -ping-ms set the waits.");
    return engine;
}

} // namespace

Result<QString> findCuteChessEngines() {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/cutechess";
    for (const QDir& folder : {QDir::current(), QDir(usual)}) {
        if (folder.exists("engines.json"))
            return folder.filePath("engines.json");
    }
    return fail("there is no engines.json in the current folder or in {}", usual);
}

Result<std::vector<ListedEngine>> readCuteChessEngines(const QString& path) {
    const auto file = Json::read(path);
    if (!file)
        return failureOf(file);
    std::vector<ListedEngine> engines;
    std::ranges::transform(file->items(), std::back_inserter(engines), listedEngine);
    return file->verdict().map([&] { return std::move(engines); });
}

} // namespace shoal::setup
