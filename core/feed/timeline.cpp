#include "core/feed/timeline.h"

#include "core/events/codec.h"

namespace shoal::feed {
namespace {

using state::Game;
using state::State;

/// Sorts out repeats ahead of the state, which must not change before the journal has.
class RepeatFilter {
public:
    explicit RepeatFilter(const State& state) : m_state(&state) {}

    bool admits(const events::Envelope& envelope) {
        if (envelope.sequence <= 0)
            return true;
        const auto [marks, isFirst] = m_marks.try_emplace(envelope.source);
        if (const state::Source* source = isFirst ? m_state->findSource(envelope.source) : nullptr)
            marks->second = source->marks;
        return marks->second.admit(envelope);
    }

private:
    const State* m_state;
    TextMap<state::SequenceMarks> m_marks;
};

/// About the memory that a checkpoint does not share with the one before.
std::int64_t ownBytesOf(const State& checkpoint, const State& before) {
    constexpr std::int64_t bytesPerBoard = 3500;
    constexpr std::int64_t bytesPerPly = 250;
    constexpr std::int64_t bytesPerOldGame = 4;
    constexpr std::int64_t pliesPerBoard = 100;
    const std::int64_t boards = checkpoint.boards().size() + 1;
    return boards * bytesPerBoard +
           std::min(checkpoint.moves() - before.moves(), boards * pliesPerBoard) * bytesPerPly +
           indexOf(checkpoint.nextGameId()) * bytesPerOldGame;
}

Result<std::string> linesOfBoard(const Journal& journal, std::int64_t begin, std::int64_t end, std::string_view source,
                                 std::string_view board) {
    Journal::Reader reader(journal, begin);
    std::string lines;
    while (const auto event = reader.place() < end ? reader.nextEvent() : std::nullopt) {
        if (event->envelope.gameId == board && event->envelope.source == source)
            lines.append(reader.lineOf(*event)).push_back('\n');
    }
    if (reader.place() < end)
        return fail("the game's moves are no longer kept");
    return lines;
}

} // namespace

Timeline::Timeline(const Limits& limits) : m_limits(limits), m_journal(limits.spoolBytes) {}

Result<> Timeline::append(std::span<const events::Line> lines) {
    RepeatFilter filter(m_head);
    std::vector<const events::Line*> fresh;
    m_text.clear();
    for (const events::Line& line : lines) {
        if (filter.admits(line.event.envelope)) {
            fresh.push_back(&line);
            m_text.append(line.json).push_back('\n');
        }
    }
    std::int64_t place = m_journal.end();
    if (auto written = m_journal.append(m_text); !written || fresh.empty())
        return written;
    for (const events::Line* line : fresh) {
        const std::int64_t begin = std::exchange(place, place + std::ssize(line->json) + 1);
        apply(line->event, {begin, place});
    }
    tendCheckpoints();
    emit grew();
    return {};
}

void Timeline::adopt(const events::Event& event, const std::shared_ptr<QFile>& file, const LineSplitter::Line& line) {
    const std::int64_t begin = m_journal.end();
    m_journal.adopt(file, line);
    apply(event, {begin, m_journal.end()});
    tendCheckpoints();
    emit grew();
}

void Timeline::disown(const QFile& file) {
    m_journal.disown(file);
    tendCheckpoints();
}

void Timeline::apply(const events::Event& event, Extent extent) {
    constexpr std::size_t latestKept = 32;
    const State::Effect effect = m_head.apply(event);
    m_extents.resize(indexOf(m_head.nextGameId()), extent);
    if (effect.game)
        m_extents[indexOf(*effect.game)].end = extent.end;
    if (const auto game = effect.ended ? m_head.findGame(*effect.ended) : std::nullopt; game && (*game)->play) {
        m_latestGames.push_back(*game);
        if (m_latestGames.size() > latestKept)
            m_latestGames.pop_front();
    }
}

void Timeline::tendCheckpoints() {
    constexpr std::size_t mostCheckpoints = 1024;
    while (!m_checkpoints.empty() && m_checkpoints.front().place < m_journal.begin())
        m_checkpoints.pop_front();
    if (!m_checkpoints.empty() &&
        (m_limits.checkpointBytes == 0 || m_journal.end() - m_checkpoints.back().place < m_limits.checkpointSpacing))
        return;
    m_checkpoints.push_back({m_head, m_journal.end()});

    std::int64_t bytes = 0;
    for (std::size_t index = 1; index < m_checkpoints.size(); ++index)
        bytes += ownBytesOf(m_checkpoints[index].state, m_checkpoints[index - 1].state);
    if (bytes > m_limits.checkpointBytes || m_checkpoints.size() > mostCheckpoints) {
        for (std::size_t index = 1; 2 * index < m_checkpoints.size(); ++index)
            m_checkpoints[index] = std::move(m_checkpoints[2 * index]);
        m_checkpoints.resize((m_checkpoints.size() + 1) / 2);
        m_limits.checkpointSpacing *= 2;
    }
}

std::function<Result<std::string>()> Timeline::readerOf(state::GameId id) const {
    const auto game = m_head.findGame(id);
    if (!game)
        return [id] { return Result<std::string>(fail("there is no game {}", indexOf(id))); };
    const Extent extent = m_extents[indexOf(id)];
    return std::bind_front(linesOfBoard, m_journal, extent.begin, extent.end, m_head.sourceOf(**game).name,
                           (*game)->board);
}

Result<Shared<Game>> Timeline::wholeGame(state::GameId id) const {
    const auto game = m_head.findGame(id);
    if (game && (*game)->play)
        return *game;
    return readerOf(id)().and_then(
        [&](const std::string& lines) { return withMoves(*game.value_or(Shared<Game>()), lines); });
}

Result<Shared<Game>> withMoves(Game summary, std::string_view lines) {
    State state(State::Keep::AllMoves);
    while (!lines.empty()) {
        if (const auto event = events::decode(takeUntil(lines, '\n')))
            state.apply(*event);
    }
    const auto replayed = state.findGame(state::GameId{0});
    if (!replayed || !(*replayed)->play || (*replayed)->fen != summary.fen)
        return fail("the game's moves are no longer kept");
    summary.play = (*replayed)->play;
    summary.ply = (*replayed)->ply;
    summary.variant = (*replayed)->variant;
    summary.openingName = (*replayed)->openingName;
    summary.briefEvals.clear();
    if (summary.play)
        summary.play->turnStartedAt.reset();
    return Shared(std::move(summary));
}

} // namespace shoal::feed
