#pragma once

#include "core/setup/settings.h"

#include <stop_token>

namespace shoal::studio {

enum class DemoPace : std::uint8_t {
    /// Moves that the eye can follow.
    ForBoards,
    /// A result every few seconds.
    ForTerminal,
};

/// A round robin of the installed engines on Shoal's own book. Its recording replaces that of the last demo.
/// It blocks while it asks the engines who they are.
Result<setup::Settings> prepareDemo(DemoPace pace, const QString& dataFolder, int processors,
                                    const std::stop_token& stop = {});

} // namespace shoal::studio
