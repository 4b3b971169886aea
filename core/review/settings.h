#pragma once

#include "core/donation/offer.h"

namespace shoal::review {

/// What a user may choose. Empty or 0 is the default.
struct Wishes {
    static constexpr std::int64_t usualNodes = 500'000;

    /// For each position.
    std::int64_t nodes = usualNodes;
    int cores = 0;
    /// Fairy-Stockfish: a path or a line for the shell.
    QString engine;
    /// Its INI file, for variants that are not built in.
    QString variantsFile;
};

struct Settings {
    std::int64_t nodes = Wishes::usualNodes;
    int cores = 1;
    analysis::EngineSpecs engines;
    /// The same engine, as `referee::Rules` names it.
    QString referee;
    /// The files in the engines' folder.
    std::vector<std::string> networks;
    QString variantsFile;
    /// The names of that file's sections.
    std::vector<std::string> customVariants;
};

/// By default all cores, with the engine and the networks that the worker has, or else an installed engine.
Result<Settings> resolve(const Wishes& wishes, const donation::OfferStore& offers);

} // namespace shoal::review
