#pragma once

#include "core/state/highlights.h"
#include "core/state/limits.h"
#include "core/state/run.h"
#include "core/state/source.h"
#include "core/state/tournament.h"

#include <ranges>

namespace shoal::state {

/// A place where games are played, one after another.
struct Board {
    SourceId source{};
    std::string name;
    /// The game may be gone, if it was started again elsewhere. None once a hub's catch-up has replaced its source.
    std::optional<GameId> game;
    /// Its summed move times, for feeds without stamps.
    Duration time{};

    bool operator==(const Board&) const = default;
};

/// All that events have told. `apply` does no I/O and reads no clock, so a replay equals the live run.
/// A copy is cheap, never changes with the original, and may be read on another thread.
class State {
public:
    enum class Keep : std::uint8_t { GamesOnBoards, AllMoves };

    struct Effect {
        /// False for an event that its sequence number shows to be a repeat.
        bool isNew = true;
        /// The game that the event was about, and that game again if the event ended it.
        std::optional<GameId> game;
        std::optional<GameId> ended;
        /// Games that are gone may have been released for good.
        bool hasTidied = false;
    };

    explicit State(Keep keep = Keep::GamesOnBoards, const Limits& limits = {}) : m_keep(keep), m_limits(limits) {}

    Effect apply(const events::Event& event);
    /// Keeps only the summary of a game that has left its board.
    void letGo(GameId id);
    /// For a copy that is put by, with its moves kept elsewhere. The game must have its `play`.
    void replacePlies(GameId id, Plies plies);

    /// The timeline's time, which never goes back.
    Duration now() const { return m_now; }
    /// What `now()` would be after the event.
    Duration timeOf(const events::Event& event) const;
    /// The events of known types, and the moves among them.
    std::int64_t events() const { return m_events; }
    std::int64_t moves() const { return m_moves; }
    Duration meanMoveTime() const { return m_moves == 0 ? 0ms : m_thinkingTime / m_moves; }

    const Excess& excess() const { return m_excess; }
    /// In English, such as "the limit of 8192 boards".
    std::string describe(Limit limit) const;
    /// The games of the old tournaments that no longer show anywhere.
    std::int64_t forgottenGames() const { return m_forgottenGames; }

    const SharedList<Source, 8>& sources() const { return m_sources; }
    const Source& source(SourceId id) const { return m_sources[indexOf(id)]; }
    const Source* findSource(std::string_view name) const;

    auto tournaments() const { return m_tournaments | std::views::filter(std::not_fn(&Tournament::isReplaced)); }
    const Tournament& tournament(TournamentId id) const;
    const Tournament& tournamentOf(const Game& game) const { return tournament(game.tournament); }
    const Source& sourceOf(const Game& game) const { return source(tournamentOf(game).source); }
    /// Null without a `tournamentId`.
    const Run* runOf(const Tournament& part) const { return part.run ? m_runs.find(indexOf(*part.run)) : nullptr; }

    /// In the order in which they started.
    auto games() const {
        return m_games | std::views::filter([](const auto& slot) { return slot.has_value(); }) |
               std::views::transform([](const auto& slot) -> const Game& { return **slot; });
    }
    /// All ids below this one have been given out.
    GameId nextGameId() const { return GameId{m_games.size()}; }
    std::optional<Shared<Game>> findGame(GameId id) const;
    std::optional<Shared<Game>> gameOn(const Board& board) const {
        return board.game ? findGame(*board.game) : std::nullopt;
    }

    /// A board keeps its place in this list.
    const SharedList<Board, 16>& boards() const { return m_boards; }
    const Ledger& ledger() const { return m_ledger; }
    /// In the order in which they happened. Some may be of games that a catch-up has replaced.
    const SharedList<Highlight>& highlights() const { return m_highlights; }

    /// What a side's clock shows at a moment not before `now()`.
    Duration clockOf(const Game& game, Color side, Duration moment) const;

    bool operator==(const State&) const = default;

private:
    class Reducer;
    class Tidier;

    Source* admitSource(const std::string& name);
    void forget(TournamentId id);
    void forgetAllOf(Source& source);
    void passOver(Limit limit) { m_excess = {m_excess.events + 1, limit}; }
    bool tidyIfDue(const events::Body& latest);

    Duration timeOf(const events::Event& event, const Source* source) const;
    Duration arrivalOf(events::Timestamp stamp, const Source* source) const;
    const Board* findBoard(const Source* source, std::string_view name) const;

    Keep m_keep;
    Limits m_limits;
    Duration m_now{};
    StampClock m_arrivals;
    std::int64_t m_events = 0;
    std::int64_t m_moves = 0;
    Duration m_thinkingTime{};

    SharedList<Source, 8> m_sources;
    Shared<TextMap<SourceId>> m_sourceIds;
    SharedList<Tournament, 8> m_tournaments;
    SharedList<Run, 1> m_runs;
    SharedMap<std::string, std::optional<RunId>, TextHash> m_runIds;
    SharedList<Board, 16> m_boards;
    SharedList<std::optional<Shared<Game>>> m_games;
    Ledger m_ledger;
    SharedList<Highlight> m_highlights;

    Excess m_excess;
    std::int64_t m_forgottenGames = 0;
    std::int64_t m_tidiedAt = 0;
    bool m_hasForgotten = false;
    bool m_isFull = false;
    /// Sources whose places new ones may take, unless they are heard again.
    QList<SourceId> m_vacancies;
};

/// How long a move takes on a timeline without stamps. One with no times at all, as in plain PGN, gets a second.
Duration durationOf(const events::MoveInfo& move);

} // namespace shoal::state
