#include "core/base/format.h"
#include "core/setup/bounds.h"
#include "core/setup/cute_chess.h"
#include "core/setup/engine_keys.h"
#include "core/setup/flag.h"

namespace shoal::setup {
namespace {

Result<> addListedEngine(std::string_view name, Draft& draft) {
    const auto path = findCuteChessEngines();
    const auto engines = path.and_then(readCuteChessEngines);
    if (!engines)
        return failureOf(engines);
    const auto engine = std::ranges::find(*engines, name, &ListedEngine::name);
    if (engine == engines->end())
        return fail("{} has no engine named \"{}\"", *path, excerpt(name));
    std::ranges::copy(engine->remarks, std::back_inserter(draft.request.remarks));
    return engine->entrant.and_then(
        [&](const Entrant& entrant) { return readAsFlags({.entrants = {entrant}}, *path, draft); });
}

Result<> addEngine(Draft& draft) {
    if (draft.settings().entrants.size() == mostEntrants)
        return fail("a tournament has at most {} engines", mostEntrants);
    draft.settings().entrants.emplace_back();
    return {};
}

Result<> readEngine(WordSpan words, Draft& draft) {
    Words keys;
    std::optional<std::string_view> listed;
    for (std::string_view word : words) {
        if (!skipPrefix(word, "conf="))
            keys.emplace_back(word);
        else if (std::exchange(listed, word))
            return fail("conf is given twice");
    }
    return checkHasKeys(words)
        .and_then([&] { return listed ? addListedEngine(*listed, draft) : addEngine(draft); })
        .and_then([&] { return readEngineKeys(keys, draft.settings().entrants.back()); });
}

/// Those that `-each` can stand for, which it can if all engines have the same.
std::vector<uci::Setting> optionsOfAll(const Settings& settings) {
    const auto& entrants = settings.entrants;
    if (entrants.empty() ||
        std::ranges::adjacent_find(entrants, std::not_equal_to(), &Entrant::sharedOptions) != entrants.end())
        return {};
    return entrants.front().sharedOptions;
}

Flag::Uses writeEngines(const Settings& settings) {
    const bool hasEach = !optionsOfAll(settings).empty();
    Flag::Uses uses;
    for (Entrant entrant : settings.entrants) {
        if (!hasEach)
            std::ranges::copy(entrant.sharedOptions, std::back_inserter(entrant.options));
        uses.push_back(writeEngineKeys(entrant));
    }
    return uses;
}

Result<> readEach(WordSpan words, Draft& draft) {
    draft.sharedKeys.emplace_back(words.begin(), words.end());
    Entrant trial;
    return checkHasKeys(words).and_then([&] { return readEngineKeys(words, trial); });
}

Flag::Uses writeEach(const Settings& settings) {
    const Words words = writeEngineKeys({.options = optionsOfAll(settings)});
    return words.empty() ? Flag::Uses() : Flag::Uses{words};
}

Result<> readQuick(WordSpan words, Draft& draft) {
    Words programs;
    std::string book;
    for (std::string_view word : words) {
        if (auto pair = checkPair(word); !pair)
            return pair;
        if (skipPrefix(word, "cmd="))
            programs.emplace_back(word);
        else if (skipPrefix(word, "book="))
            book = word;
        else
            return tl::unexpected(unknownKey(word));
    }
    if (programs.size() != 2 || book.empty())
        return fail("it requires exactly two cmd entries and a book=FILE entry");
    Words flags = splitWords(fmt::format("-rounds 25000 -games 2 -concurrency {} -recover -output format=cutechess "
                                         "-draw movenumber=30 movecount=8 score=8 -openings order=random",
                                         std::max(1, draft.processors - 2)));
    flags.push_back("file=" + book);
    for (const int side : {0, 1}) {
        const std::string suffix = programs[0] == programs[1] ? std::to_string(side + 1) : "";
        flags.insert(flags.end(), {"-engine", "cmd=" + programs[side], "name=" + programs[side] + suffix, "tc=10+0.1"});
    }
    return readFlags(flags, draft);
}

} // namespace

FlagGroup engineFlags() {
    return {"Engines",
            {
                {"-engine", engineKeysUsage() + " conf=NAME",
                 "One engine. It needs cmd and a limit: tc or st, nodes, depth. conf takes an entry of Cute Chess's "
                 "engines.json, and the bare word ponder is ponder=true.",
                 readEngine, writeEngines},
                {"-each", "KEY=VALUE...", "Keys for all engines. They win over an engine's own.", readEach, writeEach},
                {"-quick", "cmd=A cmd=B book=FILE", "A long match at 10+0.1 on all but two processors.", readQuick},
            }};
}

} // namespace shoal::setup
