#pragma once

#include "core/feed/journal.h"

namespace shoal::hub {

/// NDJSON from one source.
struct Batch {
    std::string source;
    std::string lines;
};

/// Reads on for about a megabyte, and sorts that by source. Of an engine's thinking it keeps only what is not yet
/// stale.
std::vector<Batch> nextBatches(feed::Journal::Reader& reader);

/// Cuts a batch in two between its lines. None if it has only one.
std::optional<Batch> takeSecondHalf(Batch& batch);

} // namespace shoal::hub
