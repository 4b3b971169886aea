#include "core/state/game_reducer.h"
#include "core/state/state.h"

#include <set>

namespace shoal::state {

/// Forgets the tournaments that finished longest ago, and frees what has been forgotten.
class State::Tidier {
public:
    explicit Tidier(State& state) : m_state(state) {}

    void forgetOldContests() {
        std::int64_t unfinished = 0;
        std::int64_t kept = 0;
        for (const Contest& contest : contestsFromLatest()) {
            const bool isOld = contest.isFinished && kept >= m_state.m_limits.gamesKept;
            (contest.isFinished ? kept : unfinished) += contest.games + std::ssize(contest.parts);
            if (isOld) {
                std::ranges::for_each(contest.parts, std::bind_front(&State::forget, &m_state));
                m_state.m_forgottenGames += contest.games;
            }
        }
        m_state.m_isFull = unfinished >= m_state.m_limits.games;
    }

    void release() {
        m_state.m_games.release([this](int index) { return !m_state.m_games[index]; });
        m_state.m_tournaments.release([this](int index) { return m_state.m_tournaments[index].isReplaced; });
        m_state.m_ledger.compact();
        releaseRuns();
        for (const Highlight& highlight : std::exchange(m_state.m_highlights, {})) {
            if (m_state.findGame(highlight.game))
                m_state.m_highlights.append(highlight);
        }
        for (int index = 0; index < m_state.m_sources.size(); ++index)
            releaseTournamentsOf(m_state.m_sources.edit(index));
    }

    void findVacancies() {
        m_state.m_vacancies.clear();
        for (const Source& source : m_state.m_sources) {
            if (source.tournaments.empty() && source.isLongGoneAt(m_state.m_now))
                m_state.m_vacancies.push_back(source.id);
        }
    }

private:
    /// The tournaments of a run, or one on its own. Standings are right only over all of its parts.
    struct Contest {
        std::vector<TournamentId> parts;
        std::int64_t games = 0;
        std::int64_t activeAt = 0;
        bool isFinished = true;
    };

    std::vector<Contest> contestsFromLatest() const {
        std::vector<Contest> contests;
        std::map<RunId, std::size_t> placeOfRun;
        for (const Tournament& part : m_state.tournaments()) {
            const auto place =
                part.run ? placeOfRun.emplace(*part.run, contests.size()).first->second : contests.size();
            Contest& contest = place < contests.size() ? contests[place] : contests.emplace_back();
            const Source& source = m_state.source(part.source);
            contest.parts.push_back(part.id);
            contest.games += std::max(part.games.size(), m_state.m_ledger.rowsOf(part.id).size());
            contest.activeAt = std::max(contest.activeAt, part.activeAt);
            contest.isFinished &= part.isOver || source.tournament != part.id || source.isLongGoneAt(m_state.m_now);
        }
        std::ranges::stable_sort(contests, std::greater(), &Contest::activeAt);
        return contests;
    }

    void releaseRuns() {
        std::set<std::optional<RunId>> held;
        for (const Tournament& part : m_state.tournaments())
            held.insert(part.run);
        m_state.m_runs.release([&held](int index) { return !held.contains(RunId{index}); });
        for (const auto all = std::exchange(m_state.m_runIds, {}); const auto& [name, id] : all.entries()) {
            if (held.contains(id))
                m_state.m_runIds.edit(name) = id;
        }
    }

    void releaseTournamentsOf(Source& source) const {
        for (const TournamentId id : std::exchange(source.tournaments, {})) {
            if (!m_state.tournament(id).isReplaced)
                source.tournaments.append(id);
            else if (source.tournament == id)
                source.tournament.reset();
        }
    }

    State& m_state;
};

bool State::tidyIfDue(const events::Body& latest) {
    const auto growth = [this] {
        return m_excess.events + m_games.size() + m_tournaments.size() + m_ledger.results().size();
    };
    const bool mayMakeRoom = m_isFull && (std::holds_alternative<events::StartOfTournament>(latest) ||
                                          std::holds_alternative<events::EndOfTournament>(latest));
    if (!mayMakeRoom && growth() - m_tidiedAt <= m_limits.gamesKept / 8)
        return false;
    Tidier tidier(*this);
    tidier.forgetOldContests();
    if (std::exchange(m_hasForgotten, false))
        tidier.release();
    tidier.findVacancies();
    m_tidiedAt = growth();
    return true;
}

/// Null if there is no room.
Source* State::admitSource(const std::string& name) {
    constexpr int gamesAsLargeAsAWorker = 64;
    m_tidiedAt -= gamesAsLargeAsAWorker;
    while (!m_vacancies.empty() && !source(m_vacancies.constLast()).isLongGoneAt(m_now))
        m_vacancies.pop_back();
    if (m_vacancies.empty() && m_sources.size() >= m_limits.sources)
        return nullptr;

    const SourceId id = m_vacancies.empty() ? SourceId{m_sources.size()} : m_vacancies.takeLast();
    if (indexOf(id) == m_sources.size()) {
        m_sources.append({});
    } else {
        forgetAllOf(m_sources.edit(indexOf(id)));
        m_sourceIds.edit().erase(source(id).name);
    }
    m_sourceIds.edit()[name] = id;
    return &(m_sources.edit(indexOf(id)) = {.id = id, .name = name, .era = source(id).era});
}

void State::forget(TournamentId id) {
    Tournament& forgotten = m_tournaments.edit(indexOf(id));
    for (const GameId game : forgotten.games) {
        if (findGame(game))
            m_games.edit(indexOf(game)).reset();
    }
    if (forgotten.run) {
        Run& run = m_runs.edit(indexOf(*forgotten.run));
        run.clearScores();
        run.needsRecount = true;
    }
    forgotten = {.id = id, .source = forgotten.source, .isReplaced = true};
    m_ledger.forget(id);
    m_hasForgotten = true;
}

void State::forgetAllOf(Source& source) {
    for (const TournamentId id : std::exchange(source.tournaments, {}))
        forget(id);
    for (const auto& [name, index] : *source.boards)
        m_boards.edit(index) = {};
    source.tournament.reset();
    source.boards = {};
    source.marks = {};
    ++source.era;
}

void State::letGo(GameId id) {
    if (findGame(id))
        reduce::summarise(m_games.edit(indexOf(id))->edit());
}

void State::replacePlies(GameId id, Plies plies) {
    m_games.edit(indexOf(id))->edit().play->plies = std::move(plies);
}

} // namespace shoal::state
