#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace shoal::fishnet {

/// The names of the NNUE files in a folder, newest first.
std::vector<std::string> networksIn(const QString& folder);

/// True if the name is that of a network which was trained for the variant.
bool isNetworkFor(std::string_view variant, std::string_view file);

/// The first of the files that was trained for the variant.
std::optional<std::string> networkFor(std::string_view variant, std::span<const std::string> files);

} // namespace shoal::fishnet
