#include "core/pgn/variant.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace shoal::pgn {
namespace {

constexpr std::array<std::string_view, 5> namesOfChess{"", "chess", "standard", "normal", "fromposition"};
constexpr std::array<std::string_view, 6> namesOfChess960{"chess960",      "960", "fischerandom",
                                                          "fischerrandom", "frc", "dfrc"};

} // namespace

std::optional<std::string> variantNamed(std::string_view tag) {
    std::string name = lowered(tag);
    std::erase_if(name, [](char c) { return c == ' ' || c == '-'; });
    if (std::ranges::count(namesOfChess, name) > 0)
        return std::nullopt;
    if (std::ranges::count(namesOfChess960, name) > 0)
        return "chess960";
    return name == "threecheck" ? "3check" : name;
}

} // namespace shoal::pgn
