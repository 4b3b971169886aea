#pragma once

#include "core/setup/flags.h"
#include "core/setup/key.h"

/// The table from which flags are read, written and explained.
namespace shoal::setup {

/// What the flags so far have said.
struct Draft {
    Request request;
    int processors = 1;
    bool forcesConcurrency = false;
    bool knowsBookFormat = false;
    /// The words of each `-each`, which wait until all engines are known.
    std::vector<Words> sharedKeys;

    Settings& settings() { return request.settings; }
    void remark(std::string text) { request.remarks.push_back(std::move(text)); }
};

struct Flag {
    /// The values of each time that the flag is given.
    using Uses = std::vector<Words>;

    std::string name;
    std::string usage;
    /// A flag without any is left out of the help.
    std::string help;
    std::function<Result<>(WordSpan, Draft&)> read;
    /// A flag that is a mere other spelling, or says nothing about the tournament, is never written.
    std::function<Uses(const Settings&)> write = [](const Settings&) { return Uses(); };
};

struct FlagGroup {
    std::string title;
    std::vector<Flag> flags;
};

FlagGroup engineFlags();
FlagGroup formatFlags();
FlagGroup endingFlags();
FlagGroup runFlags();
FlagGroup outputFlags();
FlagGroup commandFlags();

/// Adds flags to a draft, such as those that another flag stands for.
Result<> readFlags(WordSpan words, Draft& draft);
/// Adds the flags that say the same as a file, which so gets their checks and is overridden by later ones.
Result<> readAsFlags(const Settings& loaded, const QString& path, Draft& draft);
/// Applies `-each` and the rules between flags, and checks the whole.
Result<> complete(Draft& draft);

/// A flag that takes exactly one value.
Flag singleFlag(std::string name, std::string hint, std::string help,
                std::function<Result<>(std::string_view, Draft&)> read);
Flag valueFlag(Key<Settings> value, std::string help);
/// A flag that takes no value.
Flag bareFlag(std::string name, std::string help, std::function<void(Draft&)> act);
/// A flag that turns a setting away from its default.
Flag switchFlag(std::string name, const Place<Settings, bool>& place, std::string help);
Flag keyedFlag(std::string name, const Keys<Settings>& keys, std::string help);
/// Fails if a flag that has to have keys has none.
Result<> checkHasKeys(WordSpan words);

/// A flag that turns on an optional part of the settings, and has keys for its members.
template <typename Part>
Flag partFlag(std::string name, const Place<Settings, std::optional<Part>>& place, const Keys<Part>& keys,
              std::string help, const Part& blank = {}) {
    const auto read = [=](WordSpan words, Draft& draft) {
        std::optional<Part>& part = place.toSet(draft.settings());
        part = part.value_or(blank);
        return checkHasKeys(words).and_then([&] { return readKeys(keys, words, *part); });
    };
    const auto write = [=](const Settings& settings) -> Flag::Uses {
        const std::optional<Part>& part = place.toGet(settings);
        if (!part)
            return {};
        const Words words = writeKeys(keys, *part, blank);
        return {words.empty() ? Words{keys.front().lead() + keys.front().write(*part).front()} : words};
    };
    return {std::move(name), usageOf(keys), std::move(help), read, write};
}

} // namespace shoal::setup
