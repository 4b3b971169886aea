#pragma once

#include "core/feed/rejections.h"
#include "core/feed/timeline.h"

namespace shoal::hub {

/// Brings events that arrive as text onto a timeline, stamped with their arrival.
class Intake {
public:
    /// Gives the source that an event belongs to, from the one that it names.
    using Naming = std::function<std::string(const std::string&)>;

    explicit Intake(feed::Timeline& timeline) : m_timeline(&timeline) {}

    /// Takes NDJSON, one object or an array. Gives the number of events of known types, repeats included.
    Result<int> take(std::string_view text, const Naming& naming);

    const feed::Rejections& rejections() const { return m_rejections; }

private:
    feed::Timeline* m_timeline;
    feed::Rejections m_rejections;
};

} // namespace shoal::hub
