#pragma once

#include "core/setup/book.h"
#include "core/tournament/archive.h"
#include "core/tournament/outlet.h"
#include "core/tournament/resumption.h"
#include "core/tournament/venue.h"

namespace shoal::tournament {

/// Keeps a run's records: its feed, and its files of games. Each game ends up in all of them exactly once.
class Secretary {
public:
    /// The run and its observer outlive it. A past is brought up to date with what has reached the files.
    static Result<std::unique_ptr<Secretary>> open(const Progress& run, Observer& observer, Past* past);

    Outlet& outlet() { return *m_outlet; }
    std::uint32_t pgnChecksum() { return m_archive.checksum(); }

    void noteStart(int games);
    /// Rounds, byes and decided matches.
    void noteNews(setup::Schedule& schedule);
    /// The games that come next.
    void noteSchedule(const setup::Schedule& schedule, std::span<const setup::Fixture> overdue,
                      const setup::Book& book);
    void noteEarlierGame(events::GameFinished game);
    void noteGameStart(Prelude prelude);
    Result<> save(const PlayedGame& game);
    /// Takes the board's game off it, unscored.
    void cancel(int board);
    void noteOffence(const PlayedGame& game);
    void noteEnd();

private:
    Secretary(const Progress& run, Observer& observer, Archive archive, std::unique_ptr<Outlet> outlet);

    void score(events::Body body);
    Result<> recover(Past& past);

    const setup::Settings* m_settings;
    const std::vector<uci::Identity>* m_identities;
    Observer* m_observer;
    Archive m_archive;
    std::unique_ptr<Outlet> m_outlet;
    bool m_isLive;
    std::string m_tournamentId;
    std::vector<events::Player> m_players;
    int m_totalGames = 0;
    /// By board.
    std::map<int, ByColor<std::string>> m_running;
};

} // namespace shoal::tournament
