#pragma once

#include "core/feed/health.h"
#include "core/feed/playhead.h"
#include "core/state/state.h"

namespace shoal::studio {

/// All that the Watch page shows at one instant. It never changes.
struct Frame {
    /// Counts the calls of `Viewer::open`. The ids of games mean nothing across them.
    int showing = 0;
    /// At the playhead.
    state::State state;
    /// At the end of the timeline, as far as it has been read. Its `now()` is the timeline's length.
    state::State head;
    feed::Playhead playhead;
    std::vector<feed::Health> inputs;
};

} // namespace shoal::studio
