#include "core/state/standings.h"

#include <numeric>
#include <set>

namespace shoal::state {
namespace {

Verdict verdictFor(Color side, events::Outcome outcome) {
    return static_cast<Verdict>(halfPointsOf(side, outcome));
}

std::array<double, 3> tieBreaksOf(const Standing& row, Run::Format format) {
    const double wins = row.record.wins;
    return format == Run::Format::Swiss ? std::array{-row.sonnebornBerger, -wins, -row.directEncounter}
                                        : std::array{-row.directEncounter, -wins, -row.sonnebornBerger};
}

/// The format that all tournaments have, if they belong to one run.
Run::Format formatOf(const State& state, const Scope& scope) {
    std::set<const Run*> runs;
    for (const Tournament& tournament : state.tournaments()) {
        if (scope.includes(state, tournament.id))
            runs.insert(state.runOf(tournament));
    }
    return runs.size() == 1 && *runs.begin() ? (*runs.begin())->format : Run::Format::Table;
}

/// Builds the rows in order of appearance, and sorts them at the end.
class Table {
public:
    int rowOf(const std::string& name) {
        const auto [place, isNew] = m_places.try_emplace(name, static_cast<int>(m_rows.size()));
        if (isNew)
            m_rows.push_back({.name = name});
        return place->second;
    }

    void enter(const events::Participant& engine) {
        const int row = rowOf(engine.name);
        m_rows[row].isChallenger |= engine.isChallenger;
    }

    void add(ByColor<int> rows, const Counted& game) {
        for (const Color side : chess::bothColors) {
            const Verdict verdict = verdictFor(side, game.outcome);
            Standing& row = m_rows[rows[side]];
            Encounter& encounter = row.against[rows[opposite(side)]];
            row.record.add(static_cast<int>(verdict));
            encounter.record.add(static_cast<int>(verdict));
            encounter.games.push_back(verdict);
            encounter.ids.push_back(game.game);
        }
        if (game.opening != 0 && rows.white != rows.black)
            pair(rows, game);
    }

    void addByes(const Round& round) {
        for (const auto& [player, points] : round.byes)
            m_rows[rowOf(player)].byePoints += points;
    }

    /// The rounds come in their order.
    void addKnockoutRound(int number, const Round& round) {
        for (const events::Tie& tie : round.ties) {
            const std::string_view winner = round.winnerOf(tie);
            for (const std::string& player : {tie.first, tie.second}) {
                if (player.empty())
                    continue;
                Standing& row = m_rows[rowOf(player)];
                row.roundReached = std::min(number, std::numeric_limits<int>::max() - 1) + (player == winner ? 1 : 0);
                row.isOut = !winner.empty() && player != winner;
            }
        }
    }

    /// Where the feed names none, they are the engines that have met the most others, as the rest never meet.
    void inferChallengers(int count) {
        if (std::ranges::any_of(m_rows, &Standing::isChallenger))
            return;
        const auto reach = [this](int row) {
            return std::pair(m_rows[row].against.size(), m_rows[row].record.games());
        };
        for (const std::vector<int> order = orderedBy([&](int a, int b) { return reach(a) > reach(b); });
             const int row : order | std::views::take(count))
            m_rows[row].isChallenger = true;
    }

    std::vector<Standing> ranked(bool isGauntlet, Run::Format format) && {
        const auto merit = [isGauntlet](const Standing& row) { return isGauntlet ? row.score() : row.points(); };
        for (Standing& row : m_rows) {
            row.isChallenger &= isGauntlet;
            row.strength = row.isRatedByPairs() ? stats::strengthOf(row.pairs) : strengthOf(row.record);
            for (const auto& [opponent, encounter] : row.against) {
                row.sonnebornBerger += encounter.record.points() * m_rows[opponent].points();
                row.directEncounter += merit(m_rows[opponent]) == merit(row) ? encounter.record.points() : 0;
            }
        }
        const auto key = [&](const Standing& row) {
            return std::tuple(!row.isChallenger, -row.roundReached, row.isOut, -merit(row), tieBreaksOf(row, format),
                              std::string_view(row.name));
        };
        return rearranged(orderedBy([&](int a, int b) { return key(m_rows[a]) < key(m_rows[b]); }));
    }

private:
    /// The i-th game of an opening with one engine as White goes with the i-th with the other.
    void pair(ByColor<int> rows, const Counted& game) {
        const auto earlier = m_unpaired.lower_bound({game.opening, rows.black, rows.white});
        if (earlier == m_unpaired.end() || earlier->first != std::tuple(game.opening, rows.black, rows.white)) {
            m_unpaired.emplace(std::tuple(game.opening, rows.white, rows.black), game.outcome);
            return;
        }
        const int halfPoints = static_cast<int>(verdictFor(Color::White, game.outcome)) +
                               static_cast<int>(verdictFor(Color::Black, earlier->second));
        ++m_rows[rows.white].pairs[halfPoints];
        ++m_rows[rows.black].pairs[4 - halfPoints];
        m_unpaired.erase(earlier);
    }

    std::vector<int> orderedBy(const auto& precedes) const {
        std::vector<int> order(m_rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, precedes);
        return order;
    }

    std::vector<Standing> rearranged(const std::vector<int>& order) {
        std::vector<int> placeOf(order.size());
        for (int place = 0; const int row : order)
            placeOf[row] = place++;
        std::vector<Standing> rows;
        for (const int row : order) {
            Standing& standing = rows.emplace_back(std::move(m_rows[row]));
            for (auto& [opponent, encounter] : std::exchange(standing.against, {}))
                standing.against[placeOf[opponent]] = std::move(encounter);
        }
        return rows;
    }

    std::vector<Standing> m_rows;
    TextMap<int> m_places;
    /// By opening, White's row and Black's row.
    std::multimap<std::tuple<std::size_t, int, int>, events::Outcome> m_unpaired;
};

void enterPlayersAtBoards(Table& table, const State& state, const Scope& scope) {
    for (const Board& board : state.boards()) {
        const auto game = state.gameOn(board);
        for (const Color side : chess::bothColors) {
            if (game && !(*game)->names[side].empty() && scope.includes(state, (*game)->tournament))
                table.rowOf((*game)->names[side]);
        }
    }
}

} // namespace

bool Scope::includes(const State& state, TournamentId id) const {
    const Tournament& candidate = state.tournament(id);
    return (!source || *source == state.source(candidate.source).name) &&
           (!tournament || *tournament == candidate.name());
}

std::vector<const Run*> runsOf(const State& state, const Scope& scope) {
    std::map<RunId, const Run*> byId;
    for (const Tournament& tournament : state.tournaments()) {
        if (tournament.run && scope.includes(state, tournament.id))
            byId[*tournament.run] = state.runOf(tournament);
    }
    const auto runs = std::views::values(byId);
    return {runs.begin(), runs.end()};
}

int Standing::pairCount() const {
    return std::accumulate(pairs.begin(), pairs.end(), 0);
}

Standings standingsOf(const State& state, const Scope& scope) {
    Table table;
    Standings standings{.isGauntlet = true, .format = formatOf(state, scope)};
    int challengers = 0;
    for (const Tournament& tournament : state.tournaments()) {
        if (!scope.includes(state, tournament.id))
            continue;
        const events::TournamentConfig& config = tournament.start->config;
        for (const events::Participant& engine : config.engineSetup.engines)
            table.enter(engine);
        standings.isGauntlet &= config.isGauntlet();
        challengers =
            std::max({challengers, 1, config.challengers, config.gauntlet ? config.gauntlet->challengers : 0});
    }
    standings.isGauntlet &= challengers > 0;

    const Ledger& ledger = state.ledger();
    for (const std::optional<Counted>& game : ledger.results()) {
        if (game && scope.includes(state, game->tournament)) {
            table.add(
                {table.rowOf(ledger.nameOf(game->players.white)), table.rowOf(ledger.nameOf(game->players.black))},
                *game);
            ++standings.games;
        }
    }
    for (const Run* run : runsOf(state, scope)) {
        for (const auto& [number, round] : run->rounds) {
            table.addByes(*round);
            if (standings.format == Run::Format::Knockout)
                table.addKnockoutRound(number, *round);
        }
    }
    enterPlayersAtBoards(table, state, scope);
    if (standings.isGauntlet)
        table.inferChallengers(challengers);
    standings.rows = std::move(table).ranked(standings.isGauntlet, standings.format);
    return standings;
}

} // namespace shoal::state
