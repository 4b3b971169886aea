#pragma once

#include "core/base/result.h"

#include <QString>

#include <string_view>

namespace shoal {

/// A whole file, refused if it has more than `limit` bytes.
Result<std::string> readFile(const QString& path, qint64 limit);

/// Replaces a file so that a reader, or a crash, finds either all of the old or all of the new.
Result<> writeAtomically(const QString& path, std::string_view bytes);

/// Fails with the cause unless `path` is a folder in which files can be made.
Result<> checkWritableFolder(const QString& path);

} // namespace shoal
