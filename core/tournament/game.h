#pragma once

#include "core/setup/book.h"
#include "core/tournament/adjudicator.h"
#include "core/tournament/clock.h"
#include "core/tournament/commentator.h"
#include "core/tournament/inspector.h"
#include "core/tournament/player.h"

#include <QRegularExpression>

namespace shoal::tournament {

/// One game between two engines that are ready for it.
class Game {
public:
    Game(const Venue& venue, int board, referee::Referee& referee, ByColor<Player*> players,
         const setup::Fixture& fixture);
    ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    /// It fails only if the referee does. Engines may still be searching afterwards.
    QCoro::Task<Result<PlayedGame>> play(setup::Opening opening);
    /// Ends it without a result.
    void interrupt();

private:
    struct Seat {
        Player* player;
        GameClock clock;
        /// The reply on which it is pondering.
        std::optional<std::string> expected;
    };

    struct Heard {
        std::string line;
        std::optional<uci::Info> info;
    };

    QCoro::Task<Result<>> setUp(setup::Opening opening);
    QCoro::Task<Result<>> takeTurn();
    QCoro::Task<bool> startThinking();
    QCoro::Task<> awaitMove();
    QCoro::Task<> showThoughts();
    QCoro::Task<Result<>> playMove(std::string move, Duration spent);
    QCoro::Task<Result<>> advance(PlayedMove move);
    void ponder(Color side);
    void search(Color side, bool isPonder);
    uci::Limits limitsOf(Color side) const;
    void hear(Color side, std::string_view line, const uci::Info* info);
    void examineLines();
    std::optional<chess::Score> scoreOf(const uci::Verdict& verdict) const;

    void forfeit(events::Reason reason, Offence offence);
    void loseByFault();
    void loseOnTime(Duration overrun);

    Color turn() const { return m_referee->turn(); }
    uci::Engine& engineOf(Color side) const { return m_seats[side].player->engine(); }

    const Venue* m_venue;
    referee::Referee* m_referee;
    ByColor<Seat> m_seats;
    PlayedGame m_game;
    Adjudicator m_adjudicator;
    Inspector m_inspector;
    std::optional<Commentator> m_commentator;
    /// The `position` command so far.
    std::string m_position;
    /// The lines that wait for the clock to stop. Only so many count, and the rest is kept for its memory.
    std::vector<Heard> m_heard;
    std::size_t m_linesHeard = 0;
    std::size_t m_bytesHeard = 0;
    std::vector<QRegularExpression> m_patterns;
    std::vector<std::string> m_matchedLines;
    /// The side whose search is of the referee's position.
    std::optional<Color> m_thinker;
    bool m_isInterrupted = false;
};

} // namespace shoal::tournament
