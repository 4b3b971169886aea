#pragma once

#include "core/base/copy_on_write.h"
#include "core/events/tournament_events.h"
#include "core/state/ids.h"

#include <map>

namespace shoal::state {

/// What a source sends from one `StartOfTournament` to the next.
struct Tournament {
    /// The lead in votes at which evals are taken to be from the mover's view.
    static constexpr int decisiveLead = 4;
    static constexpr int settledLead = 20;

    TournamentId id{};
    SourceId source{};
    /// With a `tournamentId`.
    std::optional<RunId> run;
    Shared<events::StartOfTournament> start;
    /// In the order in which they started. Some may be gone, having been started again.
    SharedList<GameId> games;
    /// How many events the state had taken when this last got a game or a result.
    std::int64_t activeAt = 0;
    int totalGames = 0;
    std::string round;
    Shared<std::vector<events::Pairing>> pairings;
    Shared<std::map<std::string, events::EngineOptions>> engineDefaults;
    std::optional<events::EngineStartFailed> failure;
    /// The votes for the mover's view, less those for White's.
    int moverLead = 0;
    bool isOver = false;
    /// A hub's catch-up has taken its place, or it has been forgotten.
    bool isReplaced = false;

    const std::string& name() const { return start->config.name; }

    /// Never final, since engines can disagree on who is better for many moves.
    events::EvalView evalView() const {
        return start->evalView.value_or(moverLead >= decisiveLead ? events::EvalView::Mover : events::EvalView::White);
    }

    /// The view is stated, or so clear that it can be passed on as a fact.
    bool isViewSettled() const { return start->evalView || std::abs(moverLead) >= settledLead; }

    /// Turns an eval as it was received into one from White's view.
    events::Eval fromWhite(const events::Eval& eval, chess::Color searcher) const {
        return searcher == chess::Color::Black && evalView() == events::EvalView::Mover ? events::negated(eval) : eval;
    }

    bool operator==(const Tournament&) const = default;
};

} // namespace shoal::state
