#include "core/setup/battle_engines.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/setup/bounds.h"
#include "core/setup/quoting.h"
#include "core/setup/time_control.h"

#include <map>

namespace shoal::setup {
namespace {

constexpr int anyId = std::numeric_limits<int>::max();

/// What a tournament says about all its engines.
struct Terms {
    std::map<int, Limit> limits;
    Duration overhead{};
    bool allowsPondering = false;
};

/// `Tc` and `St`, which are spelled as the engine keys.
void readShortLimit(const Json& config, Limit& limit) {
    if (const auto text = config["Tc"].spelling()) {
        if (const auto clock = parseTimeControl(*text))
            limit.clock = *clock;
        else
            config["Tc"].refuse("cannot be read: " + clock.error().message);
    }
    if (const auto seconds = config["St"].number(0.001, toSeconds(longestTime)))
        limit.moveTime = scaled(1s, *seconds);
}

Limit limitOf(const Json& config, int commonPeriod) {
    const auto time = [&](std::string_view name) { return BattleFile::durationOf(config[name]).value_or(0ms); };
    const TimeControl clock{config["MovesToGo"].whole(0, anyId).value_or(0), time("Fixed"), time("Increment")};
    const Duration moveTime = time("MoveTime");
    Limit limit;
    readShortLimit(config, limit);
    if ((limit.clock || limit.moveTime) && (clock != TimeControl() || moveTime > 0ms))
        config.refuse("gives its time in two ways");
    if (moveTime > 0ms)
        limit.moveTime = moveTime;
    else if (clock.base + clock.increment > 0ms)
        limit.clock = clock;
    if (limit.clock && limit.clock->moves == 0)
        limit.clock->moves = commonPeriod;
    if (config["ValueHead"].truth().value_or(false))
        config["ValueHead"].refuse("is not supported");
    const auto nodes = static_cast<std::int64_t>(config["Nodes"].number(0, 1e15).value_or(0));
    if (config["NodeLimit"].truth().value_or(!limit.clock && !limit.moveTime))
        return {.nodes = nodes > 0 ? std::optional(nodes) : std::nullopt};
    return limit;
}

Terms termsOf(const Json& root) {
    Terms terms{.overhead = BattleFile::durationOf(root["MoveOverhead"]).value_or(0ms),
                .allowsPondering = root["AllowPondering"].truth().value_or(false)};
    const Json control = root["TimeControl"];
    const int period = control["WmovesToGo"].whole(0, anyId).value_or(0);
    if (control["BmovesToGo"].whole(0, anyId).value_or(period) != period)
        control["BmovesToGo"].refuse("must equal WmovesToGo: a time control belongs to an engine, not to a colour");
    for (const Json& config : control["TimeConfigs"].items()) {
        if (!terms.limits.emplace(config["Id"].whole(0, anyId).value_or(0), limitOf(config, period)).second)
            config["Id"].refuse("is that of an earlier time control");
    }
    return terms;
}

uci::Command definedCommand(BattleFile& file) {
    const Json& root = file.root();
    if (const std::string protocol = root["Protocol"].text().value_or("UCI");
        !equalIgnoringCase(trimmed(protocol), "UCI"))
        root["Protocol"].refuse(fmt::format("is {}, and Shoal speaks only UCI", excerpt(protocol)));
    uci::Command command{.program = file.inputAt(root["Path"])};
    if (command.program.isEmpty())
        root["Path"].refuse("is missing");
    if (const QFileInfo program(command.program); program.isFile())
        command.directory = program.absolutePath();
    if (const auto arguments = splitArguments(root["Args"].text().value_or("")))
        command.arguments = *arguments;
    else
        root["Args"].refuse("cannot be read: " + arguments.error().message);
    return command;
}

/// Without `Ponder`, which is for the tournament to set.
std::vector<uci::Setting> definedOptions(BattleFile& file) {
    std::vector<uci::Setting> options;
    for (const auto& [name, value] : file.root()["Options"].members()) {
        const auto text = value.spelling();
        if (contains(name, '='))
            value.refuse("cannot be the name of an option, as it holds =");
        if (text && !equalIgnoringCase(name, "Ponder"))
            options.push_back({name, BattleFile::isOfWindows(QString::fromStdString(*text))
                                         ? file.inputAt(value).toStdString()
                                         : *text});
    }
    return options;
}

Entrant definedEntrant(BattleFile& file, const Terms& terms) {
    const Json& root = file.root();
    root.ignore({"Alias", "Version", "Dev", "LogoPath", "NetworkPath", "IsChallenger", "NegativeContemptAllowed"});
    if (const Json contempt = root["ContemptEnabled"]; contempt.truth().value_or(false))
        file.remark(contempt, "has no effect: no contempt is set from the ratings.");
    Entrant entrant{.name = root["Name"].text().value_or(""),
                    .command = definedCommand(file),
                    .options = definedOptions(file),
                    .rating = root["Rating"].whole(-100'000, 100'000)};
    const Json id = root["TimeControlID"];
    if (const auto limit = terms.limits.find(id.whole(0, anyId).value_or(1)); limit != terms.limits.end())
        entrant.limit = limit->second;
    else if (!terms.limits.empty())
        id.refuse("is not the Id of any of the tournament's TimeConfigs");

    const bool hasClock = entrant.limit.clock.has_value();
    const bool setsOverhead = std::ranges::any_of(entrant.options, uci::namesOverhead, &uci::Setting::name);
    entrant.limit.margin = entrant.limit.moveTime ? std::max(terms.overhead, 50ms) : terms.overhead;
    entrant.ponders = hasClock && terms.allowsPondering;
    if (hasClock && !setsOverhead && terms.overhead > 0ms)
        entrant.moveOverhead = terms.overhead;
    return entrant;
}

} // namespace

Result<> loadEngines(BattleFile& tournament, LoadedTournament& loaded) {
    const Json setup = tournament.root()["EngineSetup"];
    const Terms terms = termsOf(tournament.root());
    const QDir folder(BattleFile::pathOf(setup["EngineDefFolder"]));
    const std::vector<Json> list = setup["EngineDefList"].items();
    if (list.size() > mostEntrants)
        setup["EngineDefList"].refuse(fmt::format("has more than the limit of {} engines", mostEntrants));
    for (const Json& item : list) {
        const QString name = BattleFile::pathOf(item);
        const QString wanted = BattleFile::isOfWindows(name) ? name : folder.filePath(name);
        const auto path = tournament.find(wanted);
        if (!path)
            item.refuse(fmt::format("names {}, which does not exist there or beside the file", wanted));
        if (!tournament.root().verdict())
            break;
        const auto remarks = BattleFile::read(*path, tournament.homes()).and_then([&](BattleFile file) {
            loaded.settings.entrants.push_back(definedEntrant(file, terms));
            return file.close();
        });
        if (!remarks)
            return failureOf(remarks);
        std::ranges::copy(*remarks, std::back_inserter(loaded.remarks));
    }
    return tournament.root().verdict();
}

} // namespace shoal::setup
