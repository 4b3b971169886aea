#include "core/fishnet/poll_policy.h"

#include <algorithm>
#include <utility>

namespace shoal::fishnet {

PollPolicy::PollPolicy(const Timings& timings, std::uint32_t seed)
    : m_timings(timings),
      m_idleJitter(timings.idlePoll, timings.idlePoll, seed),
      m_serverBackoff(2 * timings.firstRetry, timings.longestRetry, seed),
      m_handBackBackoff(2 * timings.firstRetry, timings.longestRetry, seed) {}

Instant PollPolicy::due(const Load& load, Instant now) const {
    if (m_offline)
        return m_notBefore;
    if (now < m_botGameEnd) {
        // One engine is kept from moves, so that the job in the next reply finds a hash that is already clear.
        const bool hasRoom = load.moves < std::max(load.cores - 1, 1) && load.backlog < m_timings.backlog;
        return hasRoom ? std::max(m_notBefore, m_lastAsked + m_timings.botGamePoll) : never;
    }
    // Other volunteers may be free, so the next game is taken only as the engines begin their last positions.
    if (load.waitingPositions >= load.cores)
        return never;
    return std::max(m_notBefore, m_hopeful && !load.heldUp ? m_lastAsked : m_lastAsked + m_idleWait);
}

void PollPolicy::asked(Instant now) {
    m_lastAsked = now;
    m_askedOffline = std::exchange(m_offline, false);
    m_idleWait = m_timings.idlePoll / 2 + m_idleJitter.next();
}

void PollPolicy::foundNothing(Instant now) {
    m_lastAsked = now;
    m_hopeful = false;
}

void PollPolicy::tookMove(Instant now) {
    m_botGameEnd = now + m_timings.botGame;
}

void PollPolicy::delivered(bool analysis) {
    m_hopeful |= analysis;
    m_lastJobHandedBack = false;
    m_handBackBackoff.reset();
}

void PollPolicy::handedBack(Instant now) {
    m_offline = true;
    m_hopeful = true;
    // A worker that fails at everything must not drain the queue and spoil each game in it.
    if (std::exchange(m_lastJobHandedBack, true))
        m_notBefore = std::max(m_notBefore, now + m_handBackBackoff.next());
}

void PollPolicy::failed(Instant now, Duration pause) {
    m_hopeful = true;
    m_offline |= m_askedOffline;
    m_notBefore = std::max(m_notBefore, now + pause + m_serverBackoff.next());
}

} // namespace shoal::fishnet
