#pragma once

#include "core/tournament/observer.h"

/// A run's figures as fastchess and Cute Chess print them, with `n/a` for what is undefined. Each text ends its line.
namespace shoal::cli {

std::string scoreLine(const tournament::Progress& run, int engine, int opponent);
std::string ratingsReport(const tournament::Progress& run);
/// The SPRT has been decided.
std::string verdictLine(const tournament::Progress& run);

} // namespace shoal::cli
