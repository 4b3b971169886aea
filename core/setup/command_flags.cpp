#include "core/setup/engine_battle.h"
#include "core/setup/flag.h"

namespace shoal::setup {
namespace {

/// What `-config` says.
struct Saving {
    QString input;
    QString output;
    bool discards = false;
    bool keepsResults = true;
};

Flag configFlag() {
    const Keys<Saving> keys{
        key("file", at(&Saving::input), anyPath("FILE")), key("outname", at(&Saving::output), anyPath("FILE")),
        key("discard", at(&Saving::discards), truth()), key("stats", at(&Saving::keepsResults), truth())};
    const auto read = [=](WordSpan words, Draft& draft) -> Result<> {
        Saving saving{draft.request.recording, draft.settings().feed.journal};
        if (auto known = checkHasKeys(words).and_then([&] { return readKeys(keys, words, saving); }); !known)
            return known;
        draft.request.recording = saving.discards ? QString() : saving.input;
        draft.settings().feed.journal = saving.output;
        if (!saving.keepsResults && !draft.request.recording.isEmpty())
            return fail("stats=false is not supported with file: a resumed run keeps its games");
        return {};
    };
    const auto write = [=](const Settings& settings) {
        const Words words = writeKeys(keys, {.output = settings.feed.journal}, {});
        return words.empty() ? Flag::Uses() : Flag::Uses{words};
    };
    return {"-config", usageOf(keys),
            "file is the same as -resume, unless discard=true. outname is where a run without -record keeps its "
            "settings and results.",
            read, write};
}

Result<> readResume(std::string_view text, Draft& draft) {
    return anyPath("").read(text).map([&](QString path) { draft.request.recording = std::move(path); });
}

Result<> readLoad(std::string_view text, Draft& draft) {
    const auto loaded = anyPath("").read(text).and_then(loadTournament);
    if (!loaded)
        return failureOf(loaded);
    if (auto read = readAsFlags(loaded->settings, QString::fromUtf8(text), draft); !read)
        return read;
    draft.settings().feed.token = loaded->settings.feed.token;
    std::ranges::copy(loaded->remarks, std::back_inserter(draft.request.remarks));
    return {};
}

Flag actionFlag(std::string name, Request::Action action, std::string help = {}) {
    return bareFlag(std::move(name), std::move(help), [=](Draft& draft) { draft.request.action = action; });
}

Flag refusedFlag(std::string name, const std::string& advice) {
    return {std::move(name), "", "", [=](WordSpan, Draft&) { return fail("it is not supported; {}", advice); }};
}

} // namespace

FlagGroup commandFlags() {
    using enum Request::Action;
    return {"Saved runs, and help",
            {
                singleFlag("-resume", "FILE", "Goes on with the run in a recording. Other flags override its own.",
                           readResume),
                configFlag(),
                singleFlag("-load", "FILE", "Starts from EngineBattle's tournament.json. Later flags override it.",
                           readLoad),
                singleFlag("-autosaveinterval", "N", "Changes nothing, since every game is saved as it ends.",
                           [](std::string_view text, Draft&) { return whole(0).read(text).map([](int) {}); }),
                actionFlag("-help", ShowHelp, "Prints this text."),
                actionFlag("--help", ShowHelp),
                actionFlag("-h", ShowHelp),
                actionFlag("-version", ShowVersion, "Prints the version."),
                actionFlag("--version", ShowVersion),
                actionFlag("-v", ShowVersion),
                actionFlag("--v", ShowVersion),
                refusedFlag("-debug", "-log file=FILE engine=true writes all that engines read and write"),
                refusedFlag("--compliance", "a short match with -strict stops at an engine's first fault"),
            }};
}

} // namespace shoal::setup
