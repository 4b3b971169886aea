#pragma once

#include "core/setup/settings.h"

namespace shoal::studio {

/// Shoal's own openings for those rules, written into the data folder: two dozen main lines of chess, or the starts of
/// Chess960. Other variants have none.
Result<std::optional<setup::BookSettings>> houseBook(const referee::Rules& rules, const QString& dataFolder);

} // namespace shoal::studio
