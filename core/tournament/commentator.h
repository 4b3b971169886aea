#pragma once

#include "core/tournament/venue.h"
#include "core/uci/search.h"

#include <set>

namespace shoal::tournament {

/// Tells one game as live events, in the form that EngineBattle reads.
class Commentator {
public:
    /// How often it is worth asking for `showThinking`.
    static constexpr Duration cadence = 500ms;

    Commentator(const Venue& venue, referee::Referee& referee, const PlayedGame& game)
        : m_venue(&venue), m_referee(&referee), m_game(&game) {}

    /// The game's last move is one of the book's.
    void noteBookMove();
    void showStart(events::StartOfGame start);

    /// A search begins.
    void forgetThoughts(Color side);
    void hear(Color side, std::string_view line, const uci::Info* info);
    /// Each is shown if it is deeper than the last one, or that is getting old.
    QCoro::Task<> showThinking(uci::Verdict verdict);
    void showPondering(const uci::Verdict& verdict);

    /// Before the move is played, since the line starts with it.
    QCoro::Task<events::BestMove> describeSearch(uci::Verdict verdict);
    /// The game's last move is that of the search.
    void showMove(events::BestMove best, int pliesToDraw);

private:
    struct Thoughts {
        int shownDepth = -1;
        Instant shownAt;
        std::map<int, uci::Info> sideLines;
        std::vector<events::NetworkMove> networkMoves;
        /// Many engines say the same before every search.
        std::set<std::string, std::less<>> said;
    };

    bool isWorthShowing(Color side, const uci::Verdict& verdict);
    events::Status statusOf(Color side, const uci::Info& line, const uci::Effort& effort) const;
    QCoro::Task<std::vector<std::string>> spellLine(events::Status* status);
    QCoro::Task<> showNetwork();
    events::MoveAndFen lastMove() const;

    const Venue* m_venue;
    referee::Referee* m_referee;
    const PlayedGame* m_game;
    std::vector<events::MoveAndFen> m_book;
    std::string m_history;
    ByColor<Thoughts> m_thoughts;
};

} // namespace shoal::tournament
