#pragma once

#include "core/referee/referee.h"
#include "core/referee/tablebase.h"
#include "core/setup/settings.h"

namespace shoal::tournament {

/// Ends a game that the rules would let go on.
class Adjudicator {
public:
    Adjudicator(setup::Adjudication rules, const referee::Tablebase* tablebase)
        : m_rules(std::move(rules)), m_tablebase(tablebase) {}

    /// An engine's move, with its score from its own view. A capture or a pawn's move is irreversible.
    void note(chess::Color mover, const std::optional<chess::Score>& score, bool isIrreversible);
    std::optional<referee::Ending> judge(const referee::Referee& game) const;
    /// How many more level scores make a draw; 0 without that rule.
    int pliesToDraw() const;

private:
    std::optional<referee::Ending> probe(const referee::Referee& game) const;

    setup::Adjudication m_rules;
    const referee::Tablebase* m_tablebase;
    int m_plies = 0;
    int m_levelPlies = 0;
    int m_decisivePlies = 0;
    chess::ByColor<int> m_hopelessMoves;
    bool m_isMoverBehind = false;
};

} // namespace shoal::tournament
