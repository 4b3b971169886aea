#include "core/feed/cursor.h"

namespace shoal::feed {

Cursor::Cursor(const Timeline& timeline) : m_timeline(&timeline), m_reader(timeline.journal(), 0) {
    restore(timeline.checkpoints().front());
}

std::optional<Duration> Cursor::nextTime() {
    const events::Event* next = peek();
    return next ? std::optional(m_state.timeOf(*next)) : std::nullopt;
}

void Cursor::seek(Duration moment) {
    approach([moment](const state::State& state) { return state.now() <= moment; });
    while (nextTime().value_or(Duration::max()) <= std::min(moment, m_timeline->head().now()))
        step();
}

void Cursor::seekMove(std::int64_t count) {
    approach([count](const state::State& state) { return state.moves() < count; });
    while (const events::Event* next = peek()) {
        if (m_state.moves() >= count && (m_state.moves() > 0 || std::holds_alternative<events::BestMove>(next->body)))
            break;
        step();
    }
}

void Cursor::seekEnd() {
    restore({m_timeline->head(), m_timeline->journal().end()});
}

void Cursor::approach(const std::function<bool(const state::State&)>& isNotPast) {
    const std::deque<Checkpoint>& checkpoints = m_timeline->checkpoints();
    const Checkpoint& nearest = *std::prev(
        std::ranges::partition_point(std::next(checkpoints.begin()), checkpoints.end(), isNotPast, &Checkpoint::state));
    if (!isNotPast(m_state) || nearest.place > place() || m_reader.isLost())
        restore(nearest);
}

void Cursor::restore(const Checkpoint& checkpoint) {
    m_state = checkpoint.state;
    m_reader = Journal::Reader(m_timeline->journal(), checkpoint.place);
    m_next.reset();
}

const events::Event* Cursor::peek() {
    if (!m_next)
        m_next = m_reader.nextEvent();
    return m_next ? &*m_next : nullptr;
}

void Cursor::step() {
    if (m_next)
        m_state.apply(*m_next);
    m_next.reset();
}

} // namespace shoal::feed
