#pragma once

#include "core/feed/ply_store.h"
#include "core/state/state.h"

#include <deque>

namespace shoal::feed {

/// The state after all lines before a place in the journal.
struct Checkpoint {
    /// So many of a game's moves had been played by then.
    struct Progress {
        state::GameId game{};
        int plies = 0;
        std::shared_ptr<const PlyStore::Moves> moves;
    };

    /// Without the moves of its games, which would be most of its memory.
    state::State outline;
    std::int64_t place = 0;
    std::vector<Progress> games;
    /// About the memory that its boards take.
    std::int64_t boardBytes = 0;

    state::State whole() const;
};

/// Evenly spaced checkpoints, within a budget of memory. The spacing doubles whenever they outgrow it.
class Checkpoints {
public:
    /// Without a budget, there is only ever the start.
    Checkpoints(const state::State& start, std::int64_t spacing, std::int64_t budgetBytes);

    /// Follows a state whose journal holds the lines from `begin` to `end`.
    void tend(const state::State& head, std::int64_t begin, std::int64_t end);
    /// In order, and never empty.
    const std::deque<Checkpoint>& all() const { return m_all; }

private:
    void add(const state::State& head, std::int64_t place);
    std::int64_t bytes() const;
    void thin();

    std::int64_t m_spacing;
    std::int64_t m_budgetBytes;
    std::deque<Checkpoint> m_all;
    std::shared_ptr<PlyStore> m_store = std::make_shared<PlyStore>();
    /// Of the games that were on the boards at the latest checkpoint. These moves share the head's memory.
    std::map<state::GameId, std::shared_ptr<PlyStore::Moves>> m_onBoards;
};

} // namespace shoal::feed
