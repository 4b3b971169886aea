#include "core/setup/flag.h"

namespace shoal::setup {

Flag singleFlag(std::string name, std::string hint, std::string help,
                std::function<Result<>(std::string_view, Draft&)> read) {
    return {std::move(name), std::move(hint), std::move(help),
            [read = std::move(read)](WordSpan words, Draft& draft) -> Result<> {
                if (words.size() != 1)
                    return fail("it expects exactly one value");
                return read(words.front(), draft);
            }};
}

Flag valueFlag(Key<Settings> value, std::string help) {
    Flag flag =
        singleFlag(value.name, value.hint, std::move(help),
                   [read = value.read](std::string_view text, Draft& draft) { return read(text, draft.settings()); });
    flag.write = [write = std::move(value.write)](const Settings& settings) {
        const Words words = write(settings);
        return words == write(Settings()) ? Flag::Uses() : Flag::Uses{words};
    };
    return flag;
}

Flag bareFlag(std::string name, std::string help, std::function<void(Draft&)> act) {
    return {std::move(name), "", std::move(help), [act = std::move(act)](WordSpan words, Draft& draft) -> Result<> {
                if (!words.empty())
                    return fail("it does not accept parameters");
                act(draft);
                return {};
            }};
}

Flag switchFlag(std::string name, const Place<Settings, bool>& place, std::string help) {
    const bool switched = !place.toGet(Settings());
    Flag flag =
        bareFlag(std::move(name), std::move(help), [=](Draft& draft) { place.toSet(draft.settings()) = switched; });
    flag.write = [=](const Settings& settings) { return Flag::Uses(place.toGet(settings) == switched ? 1 : 0); };
    return flag;
}

Flag keyedFlag(std::string name, const Keys<Settings>& keys, std::string help) {
    const auto read = [=](WordSpan words, Draft& draft) {
        return checkHasKeys(words).and_then([&] { return readKeys(keys, words, draft.settings()); });
    };
    const auto write = [=](const Settings& settings) {
        const Words words = writeKeys(keys, settings, Settings());
        return words.empty() ? Flag::Uses() : Flag::Uses{words};
    };
    return {std::move(name), usageOf(keys), std::move(help), read, write};
}

Result<> checkHasKeys(WordSpan words) {
    if (words.empty())
        return fail("it expects key=value parameters");
    return {};
}

} // namespace shoal::setup
