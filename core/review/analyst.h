#pragma once

#include "core/base/task_group.h"
#include "core/review/game.h"
#include "core/review/settings.h"

#include <deque>

namespace shoal::review {

/// Puts a list of games through a pool of engines, which it keeps only while there is work. No call waits for them.
class Analyst : public QObject {
    Q_OBJECT

public:
    struct Progress {
        int games = 0;
        int finishedGames = 0;
        /// Those of games that have failed do not count.
        std::int64_t positions = 0;
        std::int64_t assessed = 0;
        /// None until the pace is known.
        std::optional<Duration> timeLeft;
    };

    Analyst() = default;
    /// Stops, and waits for the engines to end.
    ~Analyst() override;
    Q_DISABLE_COPY_MOVE(Analyst)

    /// While it is busy, it goes on to them by itself.
    void add(std::vector<Game> games);
    /// Takes up whatever has not been assessed. Does nothing while it is busy.
    void start(Settings settings);
    /// Keeps what has been assessed.
    void stop();
    /// Makes a game that is waiting the next.
    void hurry(int index);
    /// Stops, and forgets every assessment and failure.
    void reset();
    /// Stops, and forgets the games.
    void clear();

    int size() const { return static_cast<int>(m_games.size()); }
    const Game& game(int index) const { return *m_games[index]; }
    bool isBusy() const { return m_run != nullptr; }
    Progress progress() const;
    /// As it calls itself, once it has started.
    const std::string& engineName() const { return m_engineName; }
    /// What kept the engines from starting, until the next start.
    const std::optional<Error>& failure() const { return m_failure; }

signals:
    void changed();

private:
    class Run;

    QCoro::Task<> see(std::shared_ptr<Run> run);

    std::vector<std::shared_ptr<Game>> m_games;
    std::deque<std::shared_ptr<Game>> m_queue;
    std::shared_ptr<Run> m_run;
    std::string m_engineName;
    std::optional<Error> m_failure;
    TaskGroup m_tasks;
};

} // namespace shoal::review
