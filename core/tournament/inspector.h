#pragma once

#include "core/tournament/venue.h"
#include "core/uci/search.h"

namespace shoal::tournament {

/// Warns of what an engine says that cannot be right, in the words that fishtest looks for.
class Inspector {
public:
    Inspector(const Venue& venue, const referee::Referee& referee, const PlayedGame& game)
        : m_venue(&venue), m_referee(&referee), m_game(&game) {}

    /// An `info` line of the engine that is to move.
    void checkLine(std::string_view text, const uci::Info& info);
    /// Its search has ended, and its move has not been played yet.
    void checkVerdict(const uci::Verdict& verdict, const std::optional<chess::Score>& score);
    void noteIllegalMove(const std::string& move) const;

private:
    std::optional<std::string> flawOf(const uci::Info& info) const;
    void checkMateClaims(const std::optional<chess::Score>& score) const;
    void warn(std::string what, std::string quote) const;
    const std::string& mover() const { return m_game->names[m_referee->turn()]; }

    const Venue* m_venue;
    const referee::Referee* m_referee;
    const PlayedGame* m_game;
    /// Of each side's latest search, the last main line.
    ByColor<std::string> m_mainLines;
    /// The move with which that line starts, unless its score is only a bound.
    std::string m_announced;
    bool m_hasUnreadableScore = false;
};

} // namespace shoal::tournament
