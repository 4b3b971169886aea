#pragma once

#include "core/base/backoff.h"
#include "core/fishnet/timings.h"

namespace shoal::fishnet {

/// The work that a worker holds.
struct Load {
    int cores = 1;
    int moves = 0;
    /// A job is waiting for the server. The engines may be idle, but that is no reason to hurry for more.
    bool heldUp = false;
    /// Positions of analyses that no engine has begun.
    int waitingPositions = 0;
    Duration backlog{};
};

/// Decides when to ask the server for work. It reads no clock.
class PollPolicy {
public:
    explicit PollPolicy(const Timings& timings, std::uint32_t seed = std::random_device{}());

    /// When to ask next, if nothing changes before then; `never` while there is work enough.
    Instant due(const Load& load, Instant now) const;

    void asked(Instant now);
    /// The server had the chance to offer a job, and had none.
    void foundNothing(Instant now);
    void tookMove(Instant now);
    /// A result went through. One for an analysis brings no job even if some wait, so it is worth asking.
    void delivered(bool analysis);
    /// A job ended without a result. Any abort takes the key offline until the next poll.
    void handedBack(Instant now);
    /// The server could not be reached, or refused. `pause` is what it asked for.
    void failed(Instant now, Duration pause = {});
    void reached() { m_serverBackoff.reset(); }

private:
    Timings m_timings;
    Backoff m_idleJitter;
    Backoff m_serverBackoff;
    Backoff m_handBackBackoff;
    Duration m_idleWait{};
    Instant m_lastAsked = Instant::min();
    Instant m_botGameEnd = Instant::min();
    Instant m_notBefore = Instant::min();
    bool m_hopeful = true;
    bool m_offline = false;
    bool m_askedOffline = false;
    bool m_lastJobHandedBack = false;
};

} // namespace shoal::fishnet
