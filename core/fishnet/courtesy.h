#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/events/worker_events.h"

#include <QTime>

#include <deque>
#include <optional>

namespace shoal::fishnet {

/// A stretch of each day, in local time. It may pass midnight, and equal ends make it the whole day.
struct Hours {
    QTime from;
    QTime to;

    /// Reads `22:00-08:00` or `22-8`.
    static Result<Hours> parse(std::string_view text);
    std::string text() const;
    bool contains(QTime time) const;

    bool operator==(const Hours&) const = default;
};

/// When a volunteer wants the computer left alone.
struct Courtesy {
    bool givesWay = false;
    bool pausesOnBattery = false;
    std::optional<Hours> hours;
    /// The most analyses to begin within any hour. Bot moves are too small to count.
    std::optional<int> gamesPerHour;

    bool operator==(const Courtesy&) const = default;
};

using events::Rest;

/// What a worker may do.
struct Allowance {
    int cores = 1;
    std::optional<Rest> rest;
    std::optional<int> gamesPerHour;

    /// Whether the jobs in hand go back to the server, because no engine could finish them.
    bool handsBack() const { return rest == Rest::Sleep || rest == Rest::CoresClaimed; }
    bool operator==(const Allowance&) const = default;
};

/// In a status, such as "resting while the computer is on battery".
std::string describe(Rest rest);

struct Readings {
    QTime timeOfDay;
    int cpus = 1;
    /// Fewer, if a cgroup limits their time.
    int usableCpus = 1;
    /// By tournaments and analyses on this computer.
    int claimedCores = 0;
    /// The CPUs that programs of normal priority keep busy.
    double busyCpus = 0;
    bool isOnBattery = false;
    bool isFallingAsleep = false;
};

/// Decides how much of the computer the worker gets. It reads no clock and no sensor.
class CourtesyPolicy {
public:
    /// Other programs must want the worker's cores for this long, and then leave them for this long.
    static constexpr Duration givesWayAfter = 10s;
    static constexpr Duration returnsAfter = 1min;

    Allowance decide(const Courtesy& courtesy, int offeredCores, const Readings& readings, Instant now);

private:
    bool m_isGivingWay = false;
    /// Since when the readings have spoken against that.
    std::optional<Instant> m_doubtedSince;
};

/// The analyses that were begun within the last hour. The worker keeps this count itself, since any reply may bring
/// one.
class GameQuota {
public:
    void note(Instant now);
    /// From when on another one fits under that cap.
    Instant opensAt(std::optional<int> gamesPerHour) const;

private:
    std::deque<Instant> m_starts;
};

} // namespace shoal::fishnet
