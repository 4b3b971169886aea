#pragma once

#include "core/base/event_thread.h"
#include "core/setup/book.h"
#include "core/tournament/venue.h"

namespace shoal::tournament {

/// A place where games are played one after another. It has a thread of its own, on which nothing else happens, so
/// neither a disk nor another game can hold up a clock. Each task is answered in the venue's inbox.
class Board {
public:
    /// Numbers count from 1. With processors given, the board and its engines keep to those.
    Board(const Venue& venue, int number, std::vector<int> processors = {});
    /// Waits until its engines have gone.
    ~Board();
    Q_DISABLE_COPY_MOVE(Board)

    /// Starts an entrant's engine to learn what it declares.
    void examine(int entrant);
    void play(const setup::Fixture& fixture, setup::Opening opening);
    /// Ends its game without a result. It is of no more use.
    void interrupt();
    /// Asks its engines to quit once its tasks are done.
    void close();

private:
    class Crew;

    QCoro::Task<> work();
    void tell(std::function<void(Crew&)> action);

    /// Lives on the thread.
    std::unique_ptr<Crew> m_crew;
    EventThread m_thread;
};

} // namespace shoal::tournament
