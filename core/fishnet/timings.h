#pragma once

#include "core/base/time.h"

namespace shoal::fishnet {

/// Every wait of the worker's dealings with its server.
struct Timings {
    Duration request = 15s;

    /// Between polls while a bot game is going on, and at least between polls otherwise.
    Duration botGamePoll = 1s;
    Duration idlePoll = 10s;
    /// The server never says that a bot game is over, so it is taken to be this long after its last move.
    Duration botGame = 2min;
    /// The most analysis to hold. The server offers one again after 15 minutes.
    Duration backlog = 10min;

    Duration firstRetry = 1s;
    Duration longestRetry = 30s;
    /// The pause after a 429.
    Duration rateLimit = 60s;

    Duration progress = 5s;
    /// How long to keep trying for a variant's rules, and to deliver a result.
    Duration rules = 10s;
    Duration delivery = 30min;
    /// For handing jobs back when told to stop.
    Duration farewell = 2s;

    /// Between looks for a newer engine or network. After a failure the waits double up to that.
    Duration update = 6h;
    Duration firstDownloadRetry = 10s;
};

} // namespace shoal::fishnet
