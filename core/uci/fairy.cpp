#include "core/uci/fairy.h"

#include "core/base/text.h"

#include <algorithm>

namespace shoal::uci::fairy {

std::span<const std::string> variantsOf(const Identity& identity) {
    const Option* option = identity.find("UCI_Variant");
    const auto* combo = option ? std::get_if<Option::Combo>(&option->type) : nullptr;
    return combo ? combo->choices : std::span<const std::string>();
}

bool knowsVariant(const Identity& identity, std::string_view variant) {
    return std::ranges::count(variantsOf(identity), variant) > 0;
}

std::vector<std::string> fensIn(std::span<const std::string> lines) {
    std::vector<std::string> fens;
    for (std::string_view line : lines) {
        if (skipPrefix(line, "Fen: "))
            fens.emplace_back(line);
    }
    return fens;
}

Complaint judgeComplaint(std::string_view line) {
    // pieceToCharTable only tells XBoard which pictures to use.
    if (line.starts_with("Parsing variant:") || line.starts_with("pieceToCharTable - ") ||
        line == "Invalid option: pieceToCharTable" || contains(line, " - Deprecated option") ||
        line.ends_with("already exists."))
        return Complaint::Harmless;
    if (line.starts_with("Invalid option:") || contains(line, " - Invalid value ") ||
        contains(line, " - Invalid piece type:"))
        return Complaint::RuleDropped;
    return Complaint::Doubtful;
}

bool blamesNetwork(const Fault& fault) {
    return fault.kind == Fault::Kind::Exited && std::ranges::any_of(fault.lastWords, [](const std::string& line) {
               return line.starts_with("info string ERROR:");
           });
}

} // namespace shoal::uci::fairy
