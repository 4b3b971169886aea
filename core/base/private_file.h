#pragma once

#include "core/base/result.h"

#include <QString>

namespace shoal {

/// Replaces a file in one step with one that only its owner can read, and makes its folder if need be.
Result<> writePrivately(const QString& path, std::string_view bytes);

} // namespace shoal
