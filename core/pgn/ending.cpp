#include "core/pgn/ending.h"

#include <algorithm>

namespace shoal::pgn {
namespace {

using events::Outcome;
using events::Reason;

struct Phrase {
    std::string_view words;
    Reason reason;
};

/// The first that fits decides, so the more exact come first.
constexpr auto phrases = std::to_array<Phrase>({
    {"cancelled", Reason::Cancelled},
    {"not started", Reason::NotStarted},
    {"syzygy", Reason::Tablebase},
    {"tablebase", Reason::Tablebase},
    {"tb position", Reason::Tablebase},
    {"manual", Reason::UserAdjudication},
    {"user decision", Reason::UserAdjudication},
    {"illegal move", Reason::IllegalMove},
    {"rules infraction", Reason::IllegalMove},
    {"on time", Reason::TimeLoss},
    {"time forfeit", Reason::TimeLoss},
    {"timeout", Reason::TimeLoss},
    {" stall", Reason::Stall},
    {"stalled", Reason::Stall},
    {"disconnect", Reason::Disconnect},
    {"crash", Reason::Disconnect},
    {"stalemate", Reason::Stalemate},
    {" mates", Reason::Checkmate},
    {"checkmate", Reason::Checkmate},
    {"insufficient", Reason::InsufficientMaterial},
    {"fifty", Reason::FiftyMoves},
    {"50 move", Reason::FiftyMoves},
    {"50-move", Reason::FiftyMoves},
    {"repetition", Reason::Repetition},
    {"adjudicat", Reason::EvalAdjudication},
    {"draw rule", Reason::EvalAdjudication},
    {"win rule", Reason::EvalAdjudication},
    {"resign rule", Reason::EvalAdjudication},
    {"resign", Reason::Resignation},
});

/// Keeps a remark such as "avoiding stalemate" from becoming the reason for a win.
bool canEnd(Reason reason, Outcome outcome) {
    switch (reason) {
    case Reason::Cancelled:
    case Reason::NotStarted: return outcome == Outcome::Unfinished;
    case Reason::Stalemate:
    case Reason::InsufficientMaterial:
    case Reason::FiftyMoves:
    case Reason::Repetition: return outcome == Outcome::Draw;
    case Reason::Checkmate:
    case Reason::Resignation: return outcome == Outcome::WhiteWins || outcome == Outcome::BlackWins;
    default: return outcome != Outcome::Unfinished;
    }
}

Reason reasonIn(std::string_view text, Outcome outcome) {
    const std::string words = lowered(text);
    const auto* found = std::ranges::find_if(
        phrases, [&](const Phrase& phrase) { return canEnd(phrase.reason, outcome) && contains(words, phrase.words); });
    return found == phrases.end() ? Reason::Unknown : found->reason;
}

std::string_view closingComment(const GameText& game) {
    const bool hasOne = game.moves.empty() ? !game.comments.empty() : game.moves.back().comments > 0;
    return hasOne ? game.comments.back() : std::string_view();
}

Outcome outcomeNamed(std::string_view text) {
    return text == "½-½" || text == "1/2" ? Outcome::Draw : events::parseOutcome(text);
}

} // namespace

Outcome outcomeOf(const GameText& game) {
    const Outcome tagged = outcomeNamed(game.rawTag("Result"));
    return tagged == Outcome::Unfinished ? outcomeNamed(game.result) : tagged;
}

Reason reasonOf(const GameText& game) {
    const Outcome outcome = outcomeOf(game);
    if (!game.moves.empty() && contains(game.moves.back().san, '#') && canEnd(Reason::Checkmate, outcome))
        return Reason::Checkmate;
    const std::string_view termination = game.rawTag("Termination");
    for (const std::string_view text : {game.rawTag("TerminationDetails"), closingComment(game), termination}) {
        if (const Reason reason = reasonIn(text, outcome); reason != Reason::Unknown)
            return reason;
    }
    return equalIgnoringCase(termination, "abandoned") && canEnd(Reason::Disconnect, outcome) ? Reason::Disconnect
                                                                                              : Reason::Unknown;
}

bool isOver(const GameText& game) {
    return outcomeOf(game) != Outcome::Unfinished || equalIgnoringCase(game.rawTag("Termination"), "abandoned");
}

std::string_view terminationOf(const std::optional<events::GameResult>& result) {
    if (!result)
        return "unterminated";
    if (!result->counts())
        return "abandoned";
    switch (result->reason) {
    case Reason::Unknown: return {};
    case Reason::Tablebase:
    case Reason::EvalAdjudication:
    case Reason::UserAdjudication: return "adjudication";
    case Reason::TimeLoss: return "time forfeit";
    case Reason::IllegalMove: return "rules infraction";
    case Reason::Disconnect:
    case Reason::Stall: return "abandoned";
    default: return "normal";
    }
}

} // namespace shoal::pgn
