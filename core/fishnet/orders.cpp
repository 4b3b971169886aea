#include "core/fishnet/orders.h"

#include "core/fishnet/networks.h"

namespace shoal::fishnet {
namespace {

struct Level {
    int skill;
    Duration time;
    int depth;
};

constexpr std::array<Level, Job::maxLevel + 1> levels{{
    {-4, 50ms, 1},
    {0, 50ms, 1},
    {3, 100ms, 1},
    {6, 150ms, 2},
    {10, 200ms, 3},
    {14, 300ms, 5},
    {16, 400ms, 8},
    {18, 500ms, 13},
    {20, 1000ms, 22},
}};

/// A search to this depth or more seldom gets there in its level's time.
constexpr int timedDepth = 13;

/// fairyfishnet gives a position 4 s on up to three threads. One thread gets as much work, if the budget allows.
constexpr Duration leastPositionTime = 4s;
constexpr Duration mostPositionTime = 12s;

} // namespace

analysis::Order orderFor(const Job& job, const Profile& profile, Duration budget) {
    const bool alice = job.variant == aliceVariant && profile.playsAlice;
    analysis::Order order{.engine = alice ? analysis::EngineKind::Alice : analysis::EngineKind::Fairy,
                          .variant = job.variant,
                          .chess960 = job.chess960,
                          .fen = job.fen,
                          .moves = job.moves};
    if (job.allowsNetwork && !alice)
        order.network = networkFor(job.variant, profile.networks);

    if (job.kind == JobKind::Move) {
        const Level& level = levels[job.level];
        order.purpose = analysis::Purpose::BotMove;
        order.plies = {static_cast<int>(job.moves.size())};
        order.skill = level.skill;
        order.limits = {.moveTime = level.time, .depth = level.depth, .clocks = job.clocks};
        order.isTimed = level.depth >= timedDepth && !alice;
        return order;
    }
    for (int ply = 0; ply < std::ssize(job.skipped); ++ply) {
        if (!job.skipped[ply])
            order.plies.push_back(ply);
    }
    const Duration share = budget / std::max<std::ptrdiff_t>(std::ssize(order.plies), 1);
    order.limits = {.moveTime = std::clamp(share, leastPositionTime, mostPositionTime), .nodes = job.nodes};
    return order;
}

Abort abortFor(const analysis::Refusal& refusal) {
    using enum analysis::Refusal::Cause;
    switch (refusal.cause) {
    case Crash: return {AbortReason::EngineCrash, refusal.message};
    case Timeout: return {AbortReason::EngineTimeout, refusal.message};
    case Rules: return {AbortReason::RulesUnavailable, refusal.message};
    case Game: return {AbortReason::InvalidJob, refusal.message};
    default: return {AbortReason::EngineError, refusal.message};
    }
}

} // namespace shoal::fishnet
