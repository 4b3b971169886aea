#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <span>

namespace shoal::setup {

/// Cuts a line at the spaces outside single or double quotes. A backslash stays, as it may be one of a Windows path,
/// unless it stands outside quotes and before one.
Result<QStringList> splitArguments(std::string_view line);

/// A line from which a shell, or `splitArguments`, gets these words.
std::string quotedLine(std::span<const std::string> words);

} // namespace shoal::setup
