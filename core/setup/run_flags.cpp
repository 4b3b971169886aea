#include "core/setup/bounds.h"
#include "core/setup/flag.h"

namespace shoal::setup {
namespace {

Flag affinityFlag() {
    const auto list = numberList(0, mostProcessors - 1);
    const auto read = [=](WordSpan words, Draft& draft) -> Result<> {
        if (words.size() > 1)
            return fail("it expects at most one list, such as 3,5,7-11");
        auto& processors = draft.settings().affinity.emplace();
        return words.empty() ? Result<>()
                             : list.read(words.front()).map([&](auto numbers) { processors = std::move(numbers); });
    };
    const auto write = [=](const Settings& settings) -> Flag::Uses {
        if (!settings.affinity)
            return {};
        return {settings.affinity->empty() ? Words() : Words{list.write(*settings.affinity)}};
    };
    return {"-use-affinity", "[LIST]", "Gives each game processors of its own, of all or of a list such as 3,5,7-11.",
            read, write};
}

} // namespace

FlagGroup runFlags() {
    const auto wait = [](std::string name, Duration Waits::* field) {
        return key(std::move(name), at(&Settings::waits, field), inMilliseconds(1ms));
    };
    return {
        "Running",
        {
            valueFlag(key("-concurrency", at(&Settings::concurrency), whole(-mostBoards, mostBoards)),
                      "Games at once (1). 0 is one for each processor, and -N leaves N processors free."),
            bareFlag("-force-concurrency", "Allows more games at once than there are processors.",
                     [](Draft& draft) { draft.forcesConcurrency = true; }),
            affinityFlag(),
            switchFlag("-recover", at(&Settings::recovers), "Goes on after an engine has died or stalled."),
            switchFlag("-strict", at(&Settings::isStrict), "Stops at any warning."),
            switchFlag("-check-mate-pvs", at(&Settings::checksMatingLines),
                       "Warns of a mating line that does not hold."),
            switchFlag("-accept-new-engines", at(&Settings::acceptsNewEngines),
                       "Resumes though an engine has been rebuilt."),
            valueFlag(key("-wait", at(&Settings::restAfterGame), inMilliseconds(0ms)), "A pause after each game (0)."),
            valueFlag(wait("-startup-ms", &Waits::startup), "The wait for uciok (10000)."),
            valueFlag(wait("-ucinewgame-ms", &Waits::newGame), "The wait for readyok after ucinewgame (60000)."),
            valueFlag(wait("-ping-ms", &Waits::ping), "The wait for any other readyok (60000)."),
        }};
}

} // namespace shoal::setup
