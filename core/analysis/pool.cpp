#include "core/analysis/pool.h"

#include "core/base/log.h"

#include <QDir>

namespace shoal::analysis {
namespace {

/// The slowest computer does this in a position's time, unless other work has its processor.
constexpr std::int64_t leastNodes = 20'000;

bool isCutShort(const uci::Limits& limits, const uci::Effort& effort) {
    return limits.nodes && limits.moveTime && effort.nodes && effort.time >= limits.moveTime &&
           *effort.nodes < *limits.nodes / 2;
}

} // namespace

Pool::Pool(int cores, EngineSpecs specs) : m_specs(std::make_shared<const EngineSpecs>(std::move(specs))) {
    resize(cores);
}

void Pool::resize(int cores) {
    m_cores = std::max(cores, 1);
    for (auto index = static_cast<int>(m_seats.size()); index <= m_cores; ++index)
        m_seats.push_back({.id = SeatId{index}, .searcher = Searcher(m_specs)});
    for (Seat& seat : m_seats) {
        if (!isInUse(seat) && seat.assignment)
            interrupt(seat);
    }
    dispatch();
}

void Pool::respecify(EngineSpecs specs) {
    m_specs = std::make_shared<const EngineSpecs>(std::move(specs));
    for (Seat& seat : m_seats)
        seat.searcher.adopt(m_specs);
    dispatch();
}

void Pool::coolDown() {
    m_staysWarm = false;
    dispatch();
}

std::ranges::subrange<std::deque<Pool::Seat>::iterator> Pool::seatsInUse() {
    return {m_seats.begin() + 1, m_seats.begin() + 1 + m_cores};
}

bool Pool::isInUse(const Seat& seat) const {
    return &seat == &m_seats.front() ? seat.searcher.threads() == wideThreads() : static_cast<int>(seat.id) <= m_cores;
}

int Pool::wideThreads() const {
    constexpr int most = 3; // As fairyfishnet's engines have by default.
    return m_specs->borrowsCores ? std::min(m_cores, most) : 1;
}

int Pool::idleCores() const {
    int idle = m_cores;
    for (const Seat& seat : m_seats)
        idle -= seat.busyCores;
    return idle;
}

QCoro::Task<Result<>> Pool::warmUp() {
    m_staysWarm = true;
    std::vector<QCoro::Task<Result<>>> starts;
    for (Seat& seat : seatsInUse()) {
        if (seat.busyCores == 0 && !seat.searcher.isAlive() && !m_closed)
            starts.push_back(start(&seat));
    }
    Result<> outcome;
    for (auto& each : starts) {
        if (const Result<> started = co_await each; !started)
            outcome = started;
    }
    co_return outcome;
}

QCoro::Task<Result<>> Pool::start(Seat* seat, int threads) {
    occupy(*seat, std::nullopt);
    const auto started = co_await seat->searcher.start(EngineKind::Fairy, threads);
    if (started && std::exchange(m_identity, seat->searcher.freshIdentity()).options.empty()) {
        for (const Error& refused : seat->searcher.refusedOptions())
            log::warning("A setting is left out, because {}.", refused.message);
    }
    release(*seat);
    co_return started.map_error([](const Refusal& refusal) { return Error{refusal.message}; });
}

/// If it fails, the other engines play the moves.
QCoro::Task<> Pool::startWide() {
    if (wideThreads() > 1 && !wideSeat().searcher.isAlive() && m_staysWarm && !m_closed)
        std::ignore = co_await start(&wideSeat(), wideThreads());
}

Ticket Pool::submit(Order order) {
    const Ticket ticket{OrderId{++m_orders}, std::make_shared<Mailbox<Report>>()};
    if (order.plies.empty() || m_closed) {
        ticket.reports->close();
        return ticket;
    }
    if (order.network && isBroken(*order.network))
        order.network.reset();
    m_wantsWide |= order.isTimed;
    m_scheduler.add(ticket.id, order.purpose, order.plies);
    const auto positions = static_cast<int>(order.plies.size());
    m_open[ticket.id] = {std::make_shared<const Order>(std::move(order)), ticket.reports, positions};
    dispatch();
    return ticket;
}

void Pool::cancel(OrderId id) {
    if (const auto open = m_open.extract(id))
        open.mapped().reports->close();
    m_scheduler.remove(id);
    for (Seat& seat : m_seats) {
        if (seat.assignment && seat.assignment->order == id)
            interrupt(seat);
    }
}

QCoro::Task<> Pool::close() {
    m_closed = true;
    while (!m_open.empty())
        cancel(m_open.begin()->first);
    for (Seat& seat : m_seats)
        seat.searcher.kill();
    co_await m_tasks.join();
}

Duration Pool::backlog() const {
    Duration total{};
    for (const auto& [id, open] : m_open) {
        const uci::Limits& limits = open.order->limits;
        if (limits.nodes) {
            const Duration byNodes = scaled(1s, static_cast<double>(*limits.nodes) / m_nodesPerSecond);
            total += open.unanswered * std::min(byNodes, limits.moveTime.value_or(byNodes));
        }
    }
    return total / m_cores;
}

void Pool::dispatch() {
    while (const auto id = m_scheduler.next()) {
        Seat* seat = idleSeatFor(*m_open.at(*id).order);
        const auto assignment = seat ? m_scheduler.take(seat->id) : std::nullopt;
        if (!assignment)
            break;
        m_tasks.add(work(seat, *assignment));
    }
    makeRoomForMoves();
    for (Seat& seat : m_seats) {
        if (seat.busyCores > 0)
            continue;
        if (m_staysWarm && isInUse(seat) && !seat.searcher.isOutdated())
            seat.searcher.forget();
        else
            seat.searcher.dismiss();
    }
    if (idleCores() == m_cores && std::exchange(m_wantsWide, false))
        m_tasks.add(startWide());
}

/// Prefers a useful hash, then the right engine, then the seat that has had longest to clear its hash.
Pool::Seat* Pool::idleSeatFor(const Order& order) {
    if (Seat& wide = wideSeat(); order.isTimed && wide.busyCores == 0 && isInUse(wide) &&
                                 wide.searcher.runs(order.engine) && wide.searcher.threads() <= idleCores())
        return &wide;
    Seat& best = *std::ranges::min_element(seatsInUse(), {}, [&](const Seat& seat) {
        return std::tuple(seat.busyCores, !seat.searcher.remembers(order), !seat.searcher.runs(order.engine),
                          seat.changed);
    });
    return idleCores() > 0 ? &best : nullptr;
}

/// Interrupts the youngest analysis searches, which lose the least, until each waiting move has a seat coming.
void Pool::makeRoomForMoves() {
    const auto isAnalysing = [this](const Seat& seat) {
        return seat.assignment && !seat.interrupted &&
               m_open.at(seat.assignment->order).order->purpose == Purpose::Analysis;
    };
    while (m_scheduler.waiting(Purpose::BotMove) > std::ranges::count_if(seatsInUse(), &Seat::interrupted)) {
        Seat& youngest = *std::ranges::max_element(
            seatsInUse(), {}, [&](const Seat& seat) { return std::pair(isAnalysing(seat), seat.changed); });
        if (!isAnalysing(youngest))
            return;
        interrupt(youngest);
    }
}

void Pool::interrupt(Seat& seat) {
    seat.interrupted = true;
    seat.searcher.interrupt();
}

void Pool::occupy(Seat& seat, std::optional<Assignment> assignment) {
    seat.busyCores = assignment ? seat.searcher.threads() : 1;
    seat.assignment = assignment;
    seat.changed = Clock::now();
}

void Pool::release(Seat& seat) {
    seat.busyCores = 0;
    seat.assignment.reset();
    seat.interrupted = false;
    seat.changed = Clock::now();
    dispatch();
}

QCoro::Task<> Pool::work(Seat* seat, Assignment assignment) {
    occupy(*seat, assignment);
    const Open open = m_open.at(assignment.order);
    const auto fen = co_await seat->searcher.prepare(open.order, assignment.ply);
    auto verdict = fen.map([](const std::string&) { return uci::Verdict(); });
    if (fen && !seat->interrupted) {
        open.reports->post(Begun{assignment.ply, *fen});
        verdict = co_await seat->searcher.search(open.order);
    }

    // Half a search is never reported.
    if (seat->interrupted || (verdict && deservesAnotherSearch(assignment.order, verdict->effort)))
        m_scheduler.putBack(seat->id, assignment);
    else if (verdict && isCutShort(open.order->limits, verdict->effort) && verdict->effort.nodes < leastNodes)
        recover(seat->id, assignment, {Refusal::Cause::BadOutput, "the computer is too busy to search deeply enough"});
    else if (verdict)
        answer(assignment.order, {assignment.ply, *fen, std::move(*verdict)});
    else
        recover(seat->id, assignment, verdict.error());
    release(*seat);
}

/// A pause of the computer, or a burst of other work, can use up a search's time. On a computer that is always that
/// slow, each engine repeats only one position of a game.
bool Pool::deservesAnotherSearch(OrderId id, const uci::Effort& effort) {
    Open& open = m_open.at(id);
    const uci::Limits& limits = open.order->limits;
    if (effort.nodes >= limits.nodes)
        open.cutShort = 0;
    return isCutShort(limits, effort) && open.cutShort++ < m_cores;
}

void Pool::answer(OrderId id, Answer answer) {
    constexpr double weight = 0.1;
    const uci::Effort& effort = answer.verdict.effort;
    if (effort.nodes > 0 && effort.time > 50ms) {
        const double speed = static_cast<double>(effort.nodes.value_or(0)) / toSeconds(effort.time.value_or(1s));
        m_nodesPerSecond += weight * (speed - m_nodesPerSecond);
    }
    Open& open = m_open.at(id);
    open.reports->post(std::move(answer));
    if (--open.unanswered == 0)
        cancel(id);
}

void Pool::recover(SeatId seat, Assignment assignment, Refusal refusal) {
    using enum Refusal::Cause;
    Open& open = m_open.at(assignment.order);
    if (refusal.cause == BadNetwork) {
        Order classical = *open.order;
        if (const auto file = std::exchange(classical.network, std::nullopt); file && !isBroken(*file)) {
            m_brokenNetworks[*file] = timeOf(*file);
            log::warning("The network {} is not used, because {}. Delete it or download it again.", *file,
                         refusal.message);
        }
        open.order = std::make_shared<const Order>(std::move(classical));
    } else if ((refusal.cause == Crash || refusal.cause == BadOutput) && !open.retried) {
        // One mishap must not cost a job: with no other worker online, a bot would resign its game.
        open.retried = true;
        log::progress("Searching a position again, because {}.", refusal.message);
    } else {
        open.reports->post(std::move(refusal));
        cancel(assignment.order);
    }
    m_scheduler.putBack(seat, assignment);
}

bool Pool::isBroken(const std::string& network) const {
    const auto broken = m_brokenNetworks.find(network);
    return broken != m_brokenNetworks.end() && broken->second == timeOf(network);
}

QDateTime Pool::timeOf(const std::string& network) const {
    return QFileInfo(QDir(m_specs->fairy.command.directory), QString::fromStdString(network)).lastModified();
}

} // namespace shoal::analysis
