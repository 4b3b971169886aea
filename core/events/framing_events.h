#pragma once

/// Shoal's own lines about a feed itself. They tell nothing of a game or a job, and so are not counted as events.
namespace shoal::events {

/// The first line of a recording that Shoal writes.
struct RecordingHeader {
    /// Of its format.
    int version = 0;

    bool operator==(const RecordingHeader&) const = default;
};

/// Ends a source's catch-up. Its `rts` less its `ts` is how long the source has been quiet.
struct LastHeard {
    bool operator==(const LastHeard&) const = default;
};

} // namespace shoal::events
