#pragma once

#include "core/base/result.h"

#include <QString>

namespace shoal::referee {

/// Which game is played, and who knows its rules.
struct Rules {
    /// A value of `UCI_Variant`.
    std::string variant = "chess";
    bool chess960 = false;
    /// Fairy-Stockfish's INI file, for a variant that is not built in.
    QString variantsFile;
    /// The Fairy-Stockfish that referees, as a user types it. Empty is the one that is installed.
    QString referee;

    bool isChess() const { return variant == "chess"; }
    bool operator==(const Rules&) const = default;
};

} // namespace shoal::referee
