#include "core/events/outcome.h"

#include <algorithm>

namespace shoal::events {
namespace {

constexpr std::array<std::string_view, 4> outcomeCodes{"*", "1-0", "1/2-1/2", "0-1"};

struct ReasonText {
    Reason reason;
    std::string_view code;
    std::string_view words;
};

constexpr auto reasons = std::to_array<ReasonText>({
    {Reason::Unknown, "", ""},
    {Reason::Checkmate, "CM", "checkmate"},
    {Reason::Stalemate, "SM", "stalemate"},
    {Reason::InsufficientMaterial, "AM", "insufficient material"},
    {Reason::FiftyMoves, "50m", "fifty-move rule"},
    {Reason::Repetition, "R3", "threefold repetition"},
    {Reason::Tablebase, "TB", "tablebase adjudication"},
    {Reason::EvalAdjudication, "AE", "adjudication"},
    {Reason::UserAdjudication, "AU", "manual adjudication"},
    {Reason::TimeLoss, "FL", "time forfeit"},
    {Reason::IllegalMove, "IM", "illegal move"},
    {Reason::Disconnect, "DC", "engine crash"},
    {Reason::Stall, "ST", "engine stall"},
    {Reason::Resignation, "RS", "resignation"},
    {Reason::Cancelled, "XX", "cancelled"},
    {Reason::NotStarted, "NS", "not started"},
});

} // namespace

std::string_view codeOf(Outcome outcome) {
    return outcomeCodes[static_cast<std::size_t>(outcome)];
}

Outcome parseOutcome(std::string_view code) {
    const auto* found = std::ranges::find(outcomeCodes, code);
    return found == outcomeCodes.end() ? Outcome::Unfinished : static_cast<Outcome>(found - outcomeCodes.begin());
}

std::string_view codeOf(Reason reason) {
    return std::ranges::find(reasons, reason, &ReasonText::reason)->code;
}

Reason parseReason(std::string_view code) {
    const auto* found = std::ranges::find(reasons, code, &ReasonText::code);
    return found == reasons.end() ? Reason::Unknown : found->reason;
}

std::string_view describe(Reason reason) {
    return std::ranges::find(reasons, reason, &ReasonText::reason)->words;
}

} // namespace shoal::events
