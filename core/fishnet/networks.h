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

/// After a download: marks the network as Shoal's own, and deletes its own older ones for that variant and unfinished
/// downloads of them. The one that jobs in hand may still name stays until the next time.
void supersedeWith(const QString& folder, const std::string& network);

/// The first of the files that was trained for the variant.
std::optional<std::string> networkFor(std::string_view variant, std::span<const std::string> files);

} // namespace shoal::fishnet
