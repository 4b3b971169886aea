#include "core/chess/variant.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace shoal::chess {
namespace {

constexpr std::array<std::string_view, 5> namesOfChess{"", "chess", "standard", "normal", "fromposition"};
constexpr std::array<std::string_view, 6> namesOfChess960{"chess960",      "960", "fischerandom",
                                                          "fischerrandom", "frc", "dfrc"};

std::string squeezed(std::string_view name) {
    std::string letters = lowered(name);
    std::erase_if(letters, [](char c) { return c == ' ' || c == '-'; });
    return letters;
}

Ruleset rulesetOfSqueezed(std::string_view name) {
    if (std::ranges::find(namesOfChess, name) != namesOfChess.end())
        return Ruleset::Chess;
    return std::ranges::count(namesOfChess960, name) > 0 ? Ruleset::Chess960 : Ruleset::Other;
}

} // namespace

Ruleset rulesetOf(std::string_view variant) {
    return rulesetOfSqueezed(squeezed(variant));
}

std::optional<std::string> variantNamed(std::string_view name) {
    const std::string letters = squeezed(name);
    switch (rulesetOfSqueezed(letters)) {
    case Ruleset::Chess: return std::nullopt;
    case Ruleset::Chess960: return "chess960";
    case Ruleset::Other: break;
    }
    return letters == "threecheck" ? "3check" : letters;
}

} // namespace shoal::chess
