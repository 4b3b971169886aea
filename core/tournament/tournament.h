#pragma once

#include "core/tournament/observer.h"

#include <QCoroTask>

namespace shoal::tournament {

class Director;

/// Plays a tournament: each board on a thread of its own, and all files on the thread that made this object.
class Tournament {
public:
    /// The observer is called on this thread, and outlives the tournament.
    Tournament(setup::Settings settings, Observer& observer);
    ~Tournament();
    Q_DISABLE_COPY_MOVE(Tournament)

    /// Goes on where the latest run in a recording was cut short, with these flags on top of its settings.
    static Result<std::unique_ptr<Tournament>> resuming(const QString& recording,
                                                        std::span<const std::string> overrides, Observer& observer);

    const setup::Settings& settings() const;

    /// Checks the engines, the book and the files, and then plays. Await it before destroying the tournament.
    QCoro::Task<Result<Conclusion>> run();
    /// Drops the running games, and ends.
    void stop();
    /// Plays at most so many games at once from now on, and never more than the settings say. 0 waits.
    void limitBoards(int boards);

private:
    explicit Tournament(std::unique_ptr<Director> director);

    std::unique_ptr<Director> m_director;
};

} // namespace shoal::tournament
