#pragma once

#include "core/analysis/scheduler.h"
#include "core/analysis/searcher.h"
#include "core/base/mailbox.h"
#include "core/base/task_group.h"

#include <QDateTime>

#include <deque>
#include <ranges>

namespace shoal::analysis {

/// A submitted order. Its mailbox closes after the last answer, a refusal, or its cancellation.
struct Ticket {
    OrderId id{};
    std::shared_ptr<Mailbox<Report>> reports;
};

/// One engine a core, kept busy with the positions of all orders. Await `close()` before destroying it.
///
/// Once it has had a timed move, it keeps one more engine with several threads, which takes such a move when that many
/// cores are idle. Changing an engine's threads instead would cost Fairy-Stockfish 30 to 130 ms and 30 MB each time.
class Pool {
public:
    Pool(int cores, EngineSpecs specs);

    /// Starts the engines that are not running, so that no order waits for one.
    QCoro::Task<Result<>> warmUp();
    /// The main engine without custom rules, once one has been warmed up.
    const uci::Identity& identity() const { return m_identity; }

    /// Takes effect at once: a position on an engine that goes is searched again by another.
    void resize(int cores);
    /// Each engine is replaced before its next position.
    void respecify(EngineSpecs specs);
    /// Until the next `warmUp()`, each engine ends when it has nothing to do, which frees its memory.
    void coolDown();

    Ticket submit(Order order);
    void cancel(OrderId id);
    /// Cancels every order and ends the engines.
    QCoro::Task<> close();

    int waitingPositions() const { return m_scheduler.waiting(Purpose::Analysis); }
    /// About how long the analyses in hand will take, at the speed that the engines have shown.
    Duration backlog() const;

private:
    struct Open {
        std::shared_ptr<const Order> order;
        std::shared_ptr<Mailbox<Report>> reports;
        int unanswered = 0;
        bool retried = false;
        /// Since the last search that got its nodes.
        int cutShort = 0;
    };

    struct Seat {
        SeatId id{};
        Searcher searcher;
        /// None while it is idle.
        int busyCores = 0;
        std::optional<Assignment> assignment;
        bool interrupted = false;
        /// When it last became busy or idle.
        Instant changed;
    };

    /// The wide seat is before these. Those after them are left over from a larger pool, and have no engine.
    std::ranges::subrange<std::deque<Seat>::iterator> seatsInUse();
    Seat& wideSeat() { return m_seats.front(); }
    bool isInUse(const Seat& seat) const;
    int wideThreads() const;
    int idleCores() const;

    void dispatch();
    Seat* idleSeatFor(const Order& order);
    void makeRoomForMoves();
    static void interrupt(Seat& seat);
    static void occupy(Seat& seat, std::optional<Assignment> assignment);
    void release(Seat& seat);

    QCoro::Task<Result<>> start(Seat* seat, int threads = 1);
    QCoro::Task<> startWide();
    QCoro::Task<> work(Seat* seat, Assignment assignment);
    bool deservesAnotherSearch(OrderId id, const uci::Effort& effort);
    void answer(OrderId id, Answer answer);
    void recover(SeatId seat, Assignment assignment, Refusal refusal);
    bool isBroken(const std::string& network) const;
    QDateTime timeOf(const std::string& network) const;

    std::shared_ptr<const EngineSpecs> m_specs;
    int m_cores = 0;
    std::deque<Seat> m_seats;
    Scheduler m_scheduler;
    std::map<OrderId, Open> m_open;
    std::uint64_t m_orders = 0;
    uci::Identity m_identity;
    /// With the time of each file, since one that is replaced deserves another try.
    std::map<std::string, QDateTime> m_brokenNetworks;
    /// A modest core's, until searches have been timed.
    double m_nodesPerSecond = 200'000;
    bool m_staysWarm = true;
    bool m_wantsWide = false;
    bool m_closed = false;
    TaskGroup m_tasks;
};

} // namespace shoal::analysis
