#include "core/feed/cursor.h"

namespace shoal::feed {

Cursor::Cursor(const Timeline& timeline) : m_timeline(&timeline), m_reader(timeline.journal(), 0) {
    const Checkpoint& first = timeline.checkpoints().front();
    restore(first.whole(), first.place);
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
    restore(m_timeline->head(), m_timeline->journal().end());
}

void Cursor::approach(const std::function<bool(const state::State&)>& isNotPast) {
    const std::deque<Checkpoint>& checkpoints = m_timeline->checkpoints();
    const Checkpoint& nearest = *std::prev(std::ranges::partition_point(
        std::next(checkpoints.begin()), checkpoints.end(), isNotPast, &Checkpoint::outline));
    if (!isNotPast(m_state) || nearest.place > place() || m_reader.isLost())
        restore(nearest.whole(), nearest.place);
}

void Cursor::restore(state::State state, std::int64_t place) {
    m_state = std::move(state);
    m_reader = Journal::Reader(m_timeline->journal(), place);
    m_hasPeeked = false;
}

const events::Event* Cursor::peek() {
    m_hasPeeked = m_hasPeeked || m_reader.nextEvent() != nullptr;
    return m_hasPeeked ? &m_reader.event() : nullptr;
}

void Cursor::step() {
    if (std::exchange(m_hasPeeked, false))
        m_state.apply(m_reader.event());
}

} // namespace shoal::feed
