#include "core/uci/move_stats.h"

#include "core/base/text.h"

#include <cmath>

namespace shoal::uci {
namespace {

template <typename Number>
std::optional<Number> numberAfter(std::string_view label, std::string_view text) {
    const std::size_t place = text.find(label);
    if (place == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(place + label.size());
    const std::string_view word = takeWord(text);
    const auto number = parseNumber<Number>(word.substr(0, word.find_first_of("%)")));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

} // namespace

std::optional<MoveStats> parseMoveStats(std::string_view text) {
    const std::string_view move = takeWord(text);
    const auto visits = numberAfter<std::int64_t>(" N:", text);
    const auto policy = visits ? numberAfter<double>("(P:", text) : std::nullopt;
    if (!policy)
        return std::nullopt;
    return MoveStats{.move = std::string(move),
                     .visits = *visits,
                     .policy = *policy,
                     .q = numberAfter<double>("(Q:", text).value_or(0),
                     .v = numberAfter<double>("(V:", text),
                     .uncertainty = numberAfter<double>("(E:", text)};
}

} // namespace shoal::uci
