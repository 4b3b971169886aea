#include "core/uci/option.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <algorithm>

namespace shoal::uci {
namespace {

constexpr std::string_view emptyText = "<empty>";

/// Takes the words up to the next keyword, since names and values may hold spaces.
std::string takePhrase(std::string_view& text, std::initializer_list<std::string_view> keywords) {
    std::string phrase;
    for (std::string_view rest = text;; text = rest) {
        const std::string_view word = takeWord(rest);
        if (word.empty() || std::ranges::find(keywords, word) != keywords.end())
            return phrase;
        phrase.append(phrase.empty() ? "" : " ").append(word);
    }
}

Option::Spin parseSpin(std::string_view text) {
    Option::Spin spin{.min = std::numeric_limits<std::int64_t>::min(), .max = std::numeric_limits<std::int64_t>::max()};
    for (auto keyword = takeWord(text); !keyword.empty(); keyword = takeWord(text)) {
        std::int64_t& field = keyword == "min" ? spin.min : keyword == "max" ? spin.max : spin.initial;
        field = parseNumber<std::int64_t>(takeWord(text)).value_or(field);
    }
    return spin;
}

Option::Combo parseCombo(std::string_view text) {
    Option::Combo combo;
    for (auto keyword = takeWord(text); !keyword.empty(); keyword = takeWord(text)) {
        std::string phrase = takePhrase(text, {"var"});
        (keyword == "var" ? combo.choices.emplace_back() : combo.initial) = std::move(phrase);
    }
    return combo;
}

std::optional<Option> parseOption(std::string_view text) {
    if (takeWord(text) != "name")
        return std::nullopt;
    const std::string name = takePhrase(text, {"type"});
    takeWord(text);
    const std::string_view type = takeWord(text);
    if (type == "spin")
        return Option{name, parseSpin(text)};
    if (type == "combo")
        return Option{name, parseCombo(text)};
    if (type == "button")
        return Option{name, Option::Button{}};
    takeWord(text);
    text = trimmed(text);
    if (type == "check")
        return Option{name, Option::Check{equalIgnoringCase(text, "true")}};
    if (type == "string")
        return Option{name, Option::Text{std::string(text == emptyText ? "" : text)}};
    return std::nullopt;
}

} // namespace

Result<std::string> Option::spell(std::string_view value) const {
    using Spelling = Result<std::string>;
    return match(
        type,
        [&](const Check&) -> Spelling {
            if (equalIgnoringCase(value, "true") || equalIgnoringCase(value, "false"))
                return lowered(value);
            return fail("the option {} takes true or false, not \"{}\"", name, excerpt(value));
        },
        [&](const Spin& spin) -> Spelling {
            if (const auto number = parseNumber<std::int64_t>(value); number >= spin.min && number <= spin.max)
                return std::to_string(number.value_or(0));
            return fail("the option {} takes {} to {}, not \"{}\"", name, spin.min, spin.max, excerpt(value));
        },
        [&](const Combo& combo) -> Spelling {
            if (std::ranges::find(combo.choices, value) != combo.choices.end())
                return std::string(value);
            const auto alike = std::ranges::find(combo.choices, lowered(value), lowered);
            if (alike != combo.choices.end())
                return *alike;
            return fail("the option {} has no choice \"{}\"", name, excerpt(value));
        },
        [&](const Text&) -> Spelling { return std::string(value.empty() ? emptyText : value); },
        [&](const Button&) -> Spelling { return std::string(); });
}

void Identity::read(std::string_view line) {
    const std::string_view kind = takeWord(line);
    if (kind == "id") {
        const std::string_view field = takeWord(line);
        if (field == "name" || field == "author")
            (field == "name" ? name : author) = trimmed(line);
    } else if (auto option = kind == "option" ? parseOption(line) : std::nullopt) {
        options.push_back(std::move(*option));
    }
}

const Option* Identity::find(std::string_view optionName) const {
    const auto found =
        std::ranges::find_if(options, [&](const Option& option) { return equalIgnoringCase(option.name, optionName); });
    return found == options.end() ? nullptr : &*found;
}

} // namespace shoal::uci
