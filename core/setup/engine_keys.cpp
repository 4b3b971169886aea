#include "core/setup/engine_keys.h"

#include "core/setup/quoting.h"
#include "core/setup/time_control.h"

namespace shoal::setup {
namespace {

Codec<QStringList> argumentLine() {
    return {"TEXT", splitArguments, [](const QStringList& arguments) {
                Words words;
                for (const QString& argument : arguments)
                    words.push_back(argument.toStdString());
                return quotedLine(words);
            }};
}

Codec<std::optional<TimeControl>> clockOrNone() {
    const auto read = [](std::string_view text) -> Result<std::optional<TimeControl>> {
        if (text == "inf" || text == "infinite" || text == "0" || text == "0+0")
            return std::optional<TimeControl>();
        return parseTimeControl(text);
    };
    return {"[MOVES/]SECONDS[+INC]", read,
            [](const std::optional<TimeControl>& clock) { return clock ? toText(*clock) : ""; }};
}

void dropOption(std::vector<uci::Setting>& options, std::string_view name) {
    std::erase_if(options, uci::isNamed(name));
}

Key<Entrant> optionKey() {
    const auto read = [](std::string_view text, Entrant& entrant) -> Result<> {
        const std::string_view name = takeUntil(text, '=');
        if (trimmed(name).empty())
            return fail("the option has no name");
        dropOption(entrant.options, name);
        entrant.options.push_back({std::string(name), std::string(text)});
        return {};
    };
    const auto write = [](const Entrant& entrant) {
        Words words;
        for (const auto& [name, value] : entrant.options)
            words.push_back(fmt::format("{}={}", name, value.empty() ? "<empty>" : value));
        return words;
    };
    return {"option.", "NAME=VALUE", read, write};
}

Key<Entrant> greetingKey() {
    const auto read = [](std::string_view text, Entrant& entrant) {
        entrant.greetings.emplace_back(text);
        return Result<>();
    };
    return {"greeting", "LINE", read, &Entrant::greetings};
}

const Keys<Entrant>& engineKeys() {
    static const auto depth = key("depth", at(&Entrant::limit, &Limit::depth), maybe(whole(0), 0));
    static const Keys<Entrant> keys{
        key("cmd", at(&Entrant::command, &uci::Command::program), anyPath("PROGRAM")),
        key("name", at(&Entrant::name), anyText("NAME")),
        key("dir", at(&Entrant::command, &uci::Command::directory), anyPath("FOLDER")),
        key("args", at(&Entrant::command, &uci::Command::arguments), argumentLine()),
        key("tc", at(&Entrant::limit, &Limit::clock), clockOrNone()),
        key("st", at(&Entrant::limit, &Limit::moveTime),
            maybe(Codec<Duration>{"SECONDS", parseSeconds, secondsText}, 0ms)),
        key("timemargin", at(&Entrant::limit, &Limit::margin), inMilliseconds(0ms)),
        key("nodes", at(&Entrant::limit, &Limit::nodes), maybe(whole<std::int64_t>(0), 0)),
        depth,
        {"plies", depth.hint, depth.read},
        optionKey(),
        key("restart", at(&Entrant::restarts), oneOf<bool>({{"off", false}, {"on", true}})),
        fixedKey<Entrant>("proto", "uci"),
        key("ponder", at(&Entrant::ponders), truth()),
        key("rating", at(&Entrant::rating), maybe(whole(-100'000, 100'000))),
        key("overhead", at(&Entrant::moveOverhead), maybe(inMilliseconds(0ms))),
        key("scores", at(&Entrant::scoresForWhite), oneOf<bool>({{"mover", false}, {"white", true}})),
        greetingKey(),
    };
    return keys;
}

} // namespace

Result<> readEngineKeys(WordSpan words, Entrant& entrant) {
    Words pairs(words.begin(), words.end());
    std::ranges::replace(pairs, std::string("ponder"), std::string("ponder=true"));
    return readKeys(engineKeys(), pairs, entrant);
}

Result<> readSharedKeys(WordSpan words, Entrant& entrant) {
    std::swap(entrant.options, entrant.sharedOptions);
    auto read = readEngineKeys(words, entrant);
    std::swap(entrant.options, entrant.sharedOptions);
    for (const uci::Setting& shared : entrant.sharedOptions)
        dropOption(entrant.options, shared.name);
    return read;
}

Words writeEngineKeys(const Entrant& entrant) {
    return writeKeys(engineKeys(), entrant, Entrant());
}

std::string engineKeysUsage() {
    return usageOf(engineKeys());
}

} // namespace shoal::setup
