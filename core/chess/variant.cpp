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

} // namespace

Ruleset rulesetOf(std::string_view variant) {
    const std::string name = squeezed(variant);
    if (std::ranges::find(namesOfChess, name) != namesOfChess.end())
        return Ruleset::Chess;
    return std::ranges::count(namesOfChess960, name) > 0 ? Ruleset::Chess960 : Ruleset::Other;
}

std::optional<std::string> variantNamed(std::string_view name) {
    switch (rulesetOf(name)) {
    case Ruleset::Chess: return std::nullopt;
    case Ruleset::Chess960: return "chess960";
    case Ruleset::Other: break;
    }
    return squeezed(name) == "threecheck" ? "3check" : squeezed(name);
}

} // namespace shoal::chess
