#pragma once

#include "core/feed/file_reader.h"

/// What the commands share in talking to their user.
namespace shoal::cli {

void print(std::string_view text);
/// Fails if anything printed so far has not reached standard output.
Result<> flushOutput();

void warnOf(const feed::Rejections& rejections, std::string_view origin);
/// Warns of what was skipped in a file. Fails only if nothing in it could be read.
Result<> concludeReading(const feed::FileReader& reader, std::string_view path);

/// Says what went wrong, if anything.
int exitStatusOf(const Result<>& result);

} // namespace shoal::cli
