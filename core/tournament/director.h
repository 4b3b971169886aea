#pragma once

#include "core/tournament/board.h"
#include "core/tournament/log_file.h"
#include "core/tournament/scoreboard.h"
#include "core/tournament/secretary.h"

#include <set>

namespace shoal::tournament {

/// Hands out the games of a run, takes in what the boards tell, and decides when the run is over.
class Director {
public:
    Director(setup::Settings settings, std::optional<Past> past, Observer& observer);

    const setup::Settings& settings() const { return m_venue.settings; }

    QCoro::Task<Result<Conclusion>> run();
    void limitBoards(int boards);
    /// Drops the running games. The first reason to end is the one that counts.
    void end(Result<Conclusion> reason);

private:
    QCoro::Task<Result<>> prepare();
    QCoro::Task<Result<>> readBook();
    QCoro::Task<Result<>> examineEntrants();
    Result<> pinBoards();
    Result<> openRecords();
    Result<> catchUp();
    QCoro::Task<Result<>> askHub();
    QCoro::Task<> playGames();

    void setUpBoards(const std::vector<std::vector<int>>& processors);
    int takeBoard();
    void startGames();
    std::optional<setup::Fixture> nextFixture();
    QCoro::Task<> listen(Instant deadline);
    void take(Message message);
    void warn(const Warning& warning);
    void enrol(Examined examined);
    void clearBoard(const GameOver& over);
    Result<> keep(const PlayedGame& game);
    bool isDecidedByHub() const;
    bool isDecided() const;
    int busyBoards() const { return static_cast<int>(m_boards.size() - m_freeBoards.size()); }

    Venue m_venue;
    Observer* m_observer;
    std::optional<Past> m_past;
    std::unique_ptr<setup::Schedule> m_schedule;
    /// Games that an earlier run had started.
    std::vector<setup::Fixture> m_overdue;
    setup::Book m_book;
    std::vector<uci::Identity> m_identities;
    Scoreboard m_scores;
    Progress m_progress{m_venue.settings, m_identities, m_scores};
    LogFile m_log;
    std::unique_ptr<Secretary> m_secretary;

    std::vector<std::unique_ptr<Board>> m_boards;
    std::set<int> m_freeBoards;
    int m_boardLimit = std::numeric_limits<int>::max();
    std::optional<Result<Conclusion>> m_end;
    std::stop_source m_ending;
};

} // namespace shoal::tournament
