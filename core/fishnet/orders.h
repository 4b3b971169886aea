#pragma once

#include "core/analysis/order.h"
#include "core/fishnet/job.h"
#include "core/fishnet/messages.h"

/// Between the server's terms and the engine pool's.
namespace shoal::fishnet {

inline constexpr std::string_view aliceVariant = "alice";

/// What the engines must do for a job, but for its custom rules. `budget` is the engine time for a whole analysis.
analysis::Order orderFor(const Job& job, const Profile& profile, Duration budget);

Abort abortFor(const analysis::Refusal& refusal);

} // namespace shoal::fishnet
