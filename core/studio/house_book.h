#pragma once

#include "core/setup/settings.h"

namespace shoal::studio {

/// Shoal's own openings for those rules, written into the data folder: the starts of Chess960, or two dozen main
/// lines of chess. Where those would repeat, they branch into thousands. Other variants have none.
Result<std::optional<setup::BookSettings>> houseBook(const referee::Rules& rules, std::int64_t openingsNeeded,
                                                     const QString& dataFolder);

} // namespace shoal::studio
