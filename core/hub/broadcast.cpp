#include "core/hub/broadcast.h"

#include "core/net/served_socket.h"

namespace shoal::hub {

Broadcast::Broadcast(const feed::Timeline& timeline) : m_timeline(&timeline) {
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(15ms);
    m_gathering.callOnTimeout(this, &Broadcast::grew);
    connect(&timeline, &feed::Timeline::grew, this, [this] {
        if (!m_gathering.isActive())
            m_gathering.start();
    });
}

std::optional<Broadcast::Stretch> Broadcast::after(std::int64_t place) {
    constexpr std::int64_t staleBacklog = 1 << 20;
    const bool isFarBehind = m_timeline->journal().end() - place >= staleBacklog;
    Shelf& shelf = isFarBehind ? m_withoutThinking : m_whole;
    const auto next = shelf.stretches.upper_bound(place);
    const Stretch* known = next == shelf.stretches.end() ? nullptr : &next->second;
    if (known && known->begin == place)
        return *known;
    // A viewer that is out of step reads only as far as it takes to fall in with the others.
    if (known && known->begin < place)
        return read(place, known->end, isFarBehind);
    const std::int64_t end = known ? known->begin : m_timeline->journal().end();
    std::optional<Stretch> stretch = read(place, std::min(place + stretchBytes, end), isFarBehind);
    if (stretch)
        shelf.add(*stretch);
    return stretch;
}

std::optional<Broadcast::Stretch> Broadcast::read(std::int64_t begin, std::int64_t end, bool skipsThinking) {
    feed::Journal::Reader reader(m_timeline->journal(), begin);
    QByteArray frames;
    frames.reserve((end - begin) * 9 / 8);
    while (reader.place() < end) {
        const events::Event* event = skipsThinking ? reader.nextEvent(end) : nullptr;
        const auto line = !skipsThinking ? reader.nextLine() : event ? std::optional(reader.line()) : std::nullopt;
        if (!line)
            break;
        if (!event || !events::isTransient(event->body)) {
            net::appendMessage(frames, *line);
            ++m_framedLines;
        }
    }
    return reader.place() == begin ? std::nullopt : std::optional(Stretch{begin, reader.place(), frames});
}

void Broadcast::Shelf::add(const Stretch& stretch) {
    constexpr qsizetype mostBytes = 8 << 20;
    if (stretches.emplace(stretch.end, stretch).second)
        bytes += stretch.frames.capacity();
    while (bytes > mostBytes)
        bytes -= stretches.extract(stretches.begin()).mapped().frames.capacity();
}

} // namespace shoal::hub
