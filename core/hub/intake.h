#pragma once

#include "core/feed/rejections.h"
#include "core/feed/timeline.h"

namespace shoal::hub {

/// What became of one batch or message.
struct Receipt {
    /// Those of known types, repeats included.
    int events = 0;
    /// Lines that could not be read, and events that are journalled but lie past a limit of the state.
    int rejected = 0;
    std::string firstRejection;

    bool operator==(const Receipt&) const = default;
};

/// Brings events that arrive as text onto a timeline, stamped with their arrival.
class Intake {
public:
    /// Turns the source that an event names into the one that it belongs to.
    using Naming = std::function<void(std::string&)>;

    explicit Intake(feed::Timeline& timeline) : m_timeline(&timeline) {}

    /// Takes NDJSON, one object or an array.
    Result<Receipt> take(std::string_view text, const Naming& naming);

    const feed::Rejections& rejections() const { return m_rejections; }

private:
    Result<> write(std::size_t lines, std::size_t bytes, Receipt& receipt);
    void reject(int line, const Error& cause, Receipt& receipt);

    feed::Timeline* m_timeline;
    feed::Rejections m_rejections;
    /// For one write. More lines at once would cost more in cache misses than they save in writes.
    std::vector<events::Line> m_lines{24};
};

} // namespace shoal::hub
