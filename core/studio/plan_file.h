#pragma once

#include "core/studio/plan.h"

/// How a plan is remembered: JSON, in which settings are spelled as `shoal-match` takes them.
namespace shoal::studio {

inline constexpr int planFormat = 1;

Result<Plan> readPlan(const QString& path);
Result<> writePlan(const Plan& plan, const QString& path);

} // namespace shoal::studio
