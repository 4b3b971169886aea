#include "core/tournament/adjudicator.h"

#include "core/base/overloaded.h"
#include "core/setup/bounds.h"

namespace shoal::tournament {
namespace {

/// A mate counts as more centipawns than any threshold.
std::int64_t centipawnsOf(const chess::Score& score) {
    constexpr std::int64_t mate = std::numeric_limits<std::int64_t>::max();
    return match(
        score, [](chess::Centipawns centipawns) { return std::int64_t{centipawns.value}; },
        [](chess::MateIn in) { return in.moves < 0 ? -mate : mate; });
}

void count(int& run, bool goesOn) {
    run = goesOn ? run + 1 : 0;
}

} // namespace

void Adjudicator::note(chess::Color mover, const std::optional<chess::Score>& score, bool isIrreversible) {
    const std::int64_t value = score ? centipawnsOf(*score) : 0;
    ++m_plies;
    m_isMoverBehind = value < 0;
    if (isIrreversible)
        m_levelPlies = 0;
    if (m_rules.draw)
        count(m_levelPlies, score && std::abs(value) <= m_rules.draw->centipawns);
    if (m_rules.resign) {
        count(m_hopelessMoves[mover], score && value <= -m_rules.resign->centipawns);
        count(m_decisivePlies, score && std::abs(value) >= m_rules.resign->centipawns);
    }
}

std::optional<referee::Ending> Adjudicator::judge(const referee::Referee& game) const {
    if (auto known = probe(game))
        return known;
    const int movesPlayed = game.moveNumber() - 1;
    if (const auto& rule = m_rules.resign; rule && m_isMoverBehind && movesPlayed >= rule->firstMove) {
        if ((rule->isTwoSided ? m_decisivePlies / 2 : m_hopelessMoves[opposite(game.turn())]) >= rule->moves)
            return referee::Ending{referee::winFor(game.turn()), events::Reason::EvalAdjudication};
    }
    const bool isLevel = m_rules.draw && pliesToDraw() == 0 && movesPlayed >= m_rules.draw->firstMove;
    if (isLevel || m_plies / 2 >= std::min(m_rules.maxMoves.value_or(setup::mostMoves), setup::mostMoves))
        return referee::Ending{events::Outcome::Draw, events::Reason::EvalAdjudication};
    return std::nullopt;
}

int Adjudicator::pliesToDraw() const {
    return m_rules.draw ? std::max(2 * m_rules.draw->moves - m_levelPlies, 0) : 0;
}

std::optional<referee::Ending> Adjudicator::probe(const referee::Referee& game) const {
    using referee::Wdl;
    const auto& rule = m_rules.tablebases;
    if (!rule || !m_tablebase || !game.chessPosition() || (rule->pieces > 0 && game.pieces() > rule->pieces))
        return std::nullopt;
    const std::optional<Wdl> value = m_tablebase->probe(*game.chessPosition());
    if (!value)
        return std::nullopt;
    const bool isDecisive = value == Wdl::Win || value == Wdl::Loss || (rule->ignoresFiftyMoves && value != Wdl::Draw);
    if (!(isDecisive ? rule->decidesWins : rule->decidesDraws))
        return std::nullopt;
    const chess::Color ahead = value > Wdl::Draw ? game.turn() : opposite(game.turn());
    return referee::Ending{isDecisive ? referee::winFor(ahead) : events::Outcome::Draw, events::Reason::Tablebase};
}

} // namespace shoal::tournament
