#pragma once

#include "core/events/relay.h"
#include "core/feed/checkpoints.h"
#include "core/feed/journal.h"

#include <QObject>

namespace shoal::feed {

/// All events so far: their state, their journal, and what it takes to go back in it.
class Timeline : public QObject {
    Q_OBJECT

public:
    struct Limits {
        std::int64_t spoolBytes = Journal::defaultSpoolBytes;
        /// The first distance between checkpoints. It doubles whenever they outgrow their memory.
        std::int64_t checkpointSpacing = 1 << 20;
        /// None for a timeline that is never sought in.
        std::int64_t checkpointBytes = 200 << 20;
        state::Limits state;
    };

    Timeline() : Timeline(Limits()) {}
    explicit Timeline(const Limits& limits);

    /// Journals the lines and only then applies them, leaving out those that their sequence numbers show to be repeats.
    Result<> append(std::span<const events::Line> lines);
    /// Applies an event whose line stays where it is.
    void adopt(const events::Event& event, const std::shared_ptr<QFile>& file, const LineSplitter::Line& line);
    void disown(const QFile& file);
    void recordTo(std::shared_ptr<QFile> recording) { m_journal.recordTo(std::move(recording)); }

    const state::State& head() const { return m_head; }
    const Journal& journal() const { return m_journal; }
    /// In order, and never empty. The first is as far back as one can go.
    const std::deque<Checkpoint>& checkpoints() const { return m_checkpoints.all(); }
    /// The games that ended last, oldest first, with their moves.
    const std::deque<Shared<state::Game>>& latestGames() const { return m_latestGames; }

    /// Gives one game's events so far as NDJSON. That can take long, so it may be called on any thread.
    std::function<Result<std::string>()> readerOf(state::GameId id) const;
    /// A game with its moves, read back if the head has only its summary.
    Result<Shared<state::Game>> wholeGame(state::GameId id) const;

signals:
    void grew();

private:
    struct Extent {
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    void apply(const events::Event& event, Extent extent);
    void tendCheckpoints() { m_checkpoints.tend(m_head, m_journal.begin(), m_journal.end()); }

    Journal m_journal;
    state::State m_head;
    Checkpoints m_checkpoints;
    /// By game: the part of the journal that holds its events.
    SharedList<Extent, 256> m_extents;
    std::deque<Shared<state::Game>> m_latestGames;
    std::string m_text;
};

/// A game's summary with the moves that its NDJSON gives.
Result<Shared<state::Game>> withMoves(state::Game summary, std::string_view lines);

} // namespace shoal::feed
