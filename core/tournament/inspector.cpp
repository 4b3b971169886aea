#include "core/tournament/inspector.h"

namespace shoal::tournament {
namespace {

using events::Reason;

int mateIn(const std::optional<chess::Score>& score) {
    const auto* mate = score ? std::get_if<chess::MateIn>(&*score) : nullptr;
    return mate ? mate->moves : 0;
}

std::string_view endingText(Reason reason) {
    switch (reason) {
    case Reason::Repetition: return "threefold repetition";
    case Reason::FiftyMoves: return "fifty-move rule";
    case Reason::Stalemate: return "stalemate";
    default: return "checkmate";
    }
}

bool looksLikeMove(std::string_view text) {
    return (text.size() == 4 || (text.size() == 5 && contains("nbrq", text[4]))) &&
           chess::Square::parse(text.substr(0, 2)) && chess::Square::parse(text.substr(2, 2));
}

} // namespace

void Inspector::checkLine(std::string_view text, const uci::Info& info) {
    if (!info.score) {
        m_hasUnreadableScore = m_hasUnreadableScore || (info.text.empty() && contains(text, " score "));
        return;
    }
    if (info.multipv <= 1) {
        std::string_view line = info.pv;
        m_mainLines[m_referee->turn()] = text;
        m_announced = info.bound == uci::Bound::Exact ? takeWord(line) : "";
    }
    if (const auto flaw = flawOf(info))
        warn(fmt::format("{} from {}", *flaw, mover()), fmt::format("Info; {}", text));
}

std::optional<std::string> Inspector::flawOf(const uci::Info& info) const {
    const auto check = info.pv.empty() ? std::nullopt : m_referee->check(info.pv);
    if (!check)
        return std::nullopt;
    if (!check->stray.empty() && check->ending)
        return fmt::format("PV continues after {} - move {}", endingText(*check->ending), check->stray);
    if (!check->stray.empty())
        return fmt::format("Illegal PV move - move {}", check->stray);
    const int mate = mateIn(info.score);
    if (!m_venue->settings.checksMatingLines || mate == 0 || info.bound != uci::Bound::Exact)
        return std::nullopt;
    if (const std::int64_t plies = pliesOf(chess::MateIn{mate}); check->legalMoves != plies)
        return check->legalMoves < plies ? "Incomplete mating PV -" : "Too long mating PV -";
    if (check->ending != Reason::Checkmate)
        return "Mating PV does not end with checkmate -";
    return std::nullopt;
}

void Inspector::checkVerdict(const uci::Verdict& verdict, const std::optional<chess::Score>& score) {
    if (!score) {
        m_venue->warn({fmt::format(
            "{} from engine {}",
            m_hasUnreadableScore ? "Could not extract score" : "No info line available to extract score", mover())});
    }
    if (verdict.bestMove && !m_announced.empty() && verdict.bestMove != m_announced) {
        warn(fmt::format("Bestmove does not match beginning of last PV - move {} from {}", *verdict.bestMove, mover()),
             "Info; " + m_mainLines[m_referee->turn()]);
    }
    checkMateClaims(score);
    m_announced.clear();
    m_hasUnreadableScore = false;
}

/// Both sides cannot have a forced mate, nor can both be mated.
void Inspector::checkMateClaims(const std::optional<chess::Score>& score) const {
    const int ours = mateIn(score);
    const int theirs = m_game->moves.empty() ? 0 : mateIn(m_game->moves.back().line.score);
    if (ours == 0 || theirs == 0 || (ours > 0) != (theirs > 0))
        return;
    const Color us = m_referee->turn();
    const Color them = opposite(us);
    warn(fmt::format("Sign mismatch in mate scores {} and {} from {} ({}) and {} ({})", theirs, ours,
                     m_game->names[them], nameOf(them), mover(), nameOf(us)),
         fmt::format("Infos; {} ; {}", m_mainLines[them], m_mainLines[us]));
}

void Inspector::noteIllegalMove(const std::string& move) const {
    if (m_venue->settings.rules.isChess() && !looksLikeMove(move)) {
        m_venue->warn({fmt::format("Move does not match uci move format, lowercase and 4/5 chars. Move {} played by {}",
                                   move, mover())});
    }
    m_venue->warn({fmt::format("Illegal move {} played by {}", move, mover())});
}

void Inspector::warn(std::string what, std::string quote) const {
    m_venue->warn(
        {std::move(what),
         {std::move(quote), "Position; " + m_game->startText(), "Moves; " + joined(m_game->uciMoves(), " ")}});
}

} // namespace shoal::tournament
