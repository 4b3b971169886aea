#pragma once

#include "core/fishnet/settings.h"

namespace shoal::fishnet {

/// Reads fairyfishnet's fishnet.ini. An error names the line, but never quotes it, since it may hold the key.
Result<Wishes> readIniFile(const QString& path);

/// Only its owner can read the file.
Result<> writeIniFile(const QString& path, const Wishes& wishes);

} // namespace shoal::fishnet
