#include "core/state/forfeits.h"
#include "core/state/report.h"
#include "core/state/sprt_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace shoal::state {
namespace {

constexpr std::size_t widestCrosstable = 16;
constexpr std::size_t mostGamesInCell = 12;
constexpr std::size_t widestCell = 100;

/// Builds a table column by column, from a list with one item a row.
template <typename Item>
class TextTable {
public:
    explicit TextTable(std::span<const Item> items) : m_items(items) {}

    void places() {
        numbers("#", [place = 0](const Item&) mutable { return ++place; });
    }

    void numbers(std::string title, auto cellOf) { add(std::move(title), true, cellOf); }
    /// A column in which every cell is empty is left out.
    void words(std::string title, auto cellOf) { add(std::move(title), false, cellOf); }

    std::string text() const {
        std::vector<std::string> lines(m_items.size() + 1);
        for (const Column& column : m_columns) {
            const qsizetype width = widthOf(std::ranges::max(column.cells, {}, widthOf));
            for (std::size_t row = 0; row < lines.size(); ++row) {
                const std::string padding(width - widthOf(column.cells[row]), ' ');
                lines[row] += (column.isNumeric ? padding + column.cells[row] : column.cells[row] + padding) + "  ";
            }
        }
        std::string text;
        for (const std::string& line : lines)
            text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        return text;
    }

private:
    struct Column {
        bool isNumeric = false;
        /// The title first.
        std::vector<std::string> cells;
    };

    static qsizetype widthOf(const std::string& cell) {
        return std::ranges::count_if(cell, [](char c) { return (c & 0xC0) != 0x80; });
    }

    void add(std::string title, bool isNumeric, auto& cellOf) {
        Column column{isNumeric, {std::move(title)}};
        bool isEmpty = !m_items.empty();
        for (const Item& item : m_items)
            isEmpty &= column.cells.emplace_back(excerpt(fmt::to_string(cellOf(item)), widestCell)).empty();
        if (!isEmpty)
            m_columns.push_back(std::move(column));
    }

    std::span<const Item> m_items;
    std::vector<Column> m_columns;
};

/// Tenths of an Elo point mean something only after many games.
std::string rounded(const Standing& row, std::optional<double> elo, bool withSign) {
    if (!elo)
        return "n/a";
    const int decimals = row.record.games() >= 1000 ? 1 : 0;
    const std::string size = fmt::format("{:.{}f}", std::abs(*elo), decimals);
    const bool isZero = size.find_first_not_of("0.") == std::string::npos;
    return isZero || !withSign ? size : (*elo < 0 ? '-' : '+') + size;
}

std::string percent(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "n/a";
}

std::string winsDrawsLosses(const stats::Record& record) {
    return fmt::format("{}-{}-{}", record.wins, record.draws, record.losses);
}

std::optional<double> ifResultsVary(const Standing& row, std::optional<double> figure) {
    return row.strength.hasSpread() ? figure : std::nullopt;
}

std::string standingsTable(const Standings& standings) {
    const bool isMatch = standings.rows.size() == 2;
    TextTable<Standing> table(standings.rows);
    table.places();
    table.words("Engine", [](const Standing& row) { return row.name + (row.isChallenger ? " (challenger)" : ""); });
    table.numbers("Points", [](const Standing& row) { return fmt::format("{:.1f}", row.points()); });
    table.numbers("Byes",
                  [](const Standing& row) { return row.byePoints > 0 ? fmt::format("{:.1f}", row.byePoints) : ""; });
    table.numbers("Games", [](const Standing& row) { return row.record.games(); });
    table.numbers("W-D-L", [](const Standing& row) { return winsDrawsLosses(row.record); });
    table.numbers("Score", [](const Standing& row) {
        return percent(row.record.games() > 0 ? std::optional(row.score()) : std::nullopt);
    });
    table.words("Knockout", [&](const Standing& row) {
        if (row.roundReached == 0)
            return std::string();
        const bool isLastIn = !row.isOut && standings.rows.size() > 1 && standings.rows[1].isOut;
        return isLastIn ? "winner" : fmt::format("{} round {}", row.isOut ? "out in" : "in", row.roundReached);
    });
    if (!isMatch) {
        table.numbers("H2H", [](const Standing& row) {
            return row.directEncounter > 0 ? fmt::format("{:.1f}", row.directEncounter) : "";
        });
        table.numbers("SB", [](const Standing& row) { return fmt::format("{:.2f}", row.sonnebornBerger); });
    }
    table.numbers("Elo", [](const Standing& row) { return rounded(row, row.strength.elo, true); });
    table.numbers("+/-",
                  [](const Standing& row) { return rounded(row, ifResultsVary(row, row.strength.eloError), false); });
    if (isMatch)
        table.numbers("nElo", [](const Standing& row) { return rounded(row, row.strength.normalizedElo, true); });
    table.numbers("LOS", [](const Standing& row) { return percent(ifResultsVary(row, row.strength.los)); });
    table.words("Ptnml(0-2)", [](const Standing& row) {
        return row.pairCount() > 0 ? fmt::format("[{}]", fmt::join(row.pairs, ", ")) : "";
    });
    return table.text();
}

std::string crosstableCell(const Encounter& encounter) {
    if (encounter.games.size() > mostGamesInCell)
        return winsDrawsLosses(encounter.record);
    std::string cell;
    for (std::size_t index = 0; index < encounter.games.size(); ++index) {
        cell += index > 0 && index % 2 == 0 ? " " : "";
        cell += "0=1"[static_cast<int>(encounter.games[index])];
    }
    return cell;
}

std::string crosstable(const Standings& standings) {
    const auto challengers = std::ranges::count_if(standings.rows, &Standing::isChallenger);
    TextTable<Standing> table(std::span(standings.rows).first(challengers > 0 ? challengers : standings.rows.size()));
    table.places();
    table.words("Against", [](const Standing& row) { return row.name; });
    for (int place = 0; place < std::ssize(standings.rows); ++place) {
        table.words(fmt::to_string(place + 1), [place](const Standing& row) {
            const auto found = row.against.find(place);
            return found == row.against.end() ? "." : crosstableCell(found->second);
        });
    }
    return table.text();
}

std::string endings(const State& state, const Scope& scope) {
    std::map<events::Outcome, int> outcomes;
    std::map<events::Reason, int> reasons;
    for (const std::optional<Counted>& game : state.ledger().results()) {
        if (game && scope.includes(state, game->tournament)) {
            ++outcomes[game->outcome];
            ++reasons[game->reason];
        }
    }
    reasons.erase(events::Reason::Unknown);
    std::multimap<int, events::Reason, std::greater<>> byCount;
    for (const auto& [reason, count] : reasons)
        byCount.emplace(count, reason);
    std::vector<std::string> parts;
    for (const auto& [count, reason] : byCount)
        parts.push_back(fmt::format("{} {}", describe(reason), count));
    return fmt::format("White won {}, Black won {}, drawn {}\n{}", outcomes[events::Outcome::WhiteWins],
                       outcomes[events::Outcome::BlackWins], outcomes[events::Outcome::Draw],
                       parts.empty() ? "" : fmt::format("Ended by {}\n", joined(parts, ", ")));
}

std::string forfeitsTable(std::span<const Forfeits> forfeits) {
    TextTable<Forfeits> table(forfeits);
    table.words("Forfeits by", [](const Forfeits& row) { return row.engine; });
    table.words("Reason", [](const Forfeits& row) { return describe(row.reason); });
    table.numbers("Count", [](const Forfeits& row) { return row.games.size(); });
    table.words("Games", [](const Forfeits& row) {
        std::vector<int> known = row.games;
        std::erase(known, 0);
        const auto named = std::span(known).first(std::min(known.size(), mostGamesInCell));
        return fmt::format("{}{}", fmt::join(named, ", "), named.size() < known.size() ? ", ..." : "");
    });
    return table.text();
}

std::string headline(const State& state, const Scope& scope, int counted) {
    std::set<std::string> names;
    for (const Tournament& tournament : state.tournaments()) {
        if (!tournament.name().empty() && scope.includes(state, tournament.id))
            names.insert(tournament.name());
    }
    const std::vector<const Game*> games = gamesOf(state, scope);
    const auto running = std::ranges::count_if(games, &Game::isRunning);
    const auto unscored = std::ranges::count_if(games, [](const Game* game) { return resultCode(*game) == "*"; });
    const std::string title = names.size() == 1 ? printable(*names.begin())
                              : names.empty()   ? "Standings"
                                                : fmt::format("{} tournaments", names.size());
    return fmt::format("{}: {} game{} finished{}{}\n", title, counted, counted == 1 ? "" : "s",
                       running == 0 ? "" : fmt::format(", {} running", running),
                       unscored == 0 ? "" : fmt::format(", {} without a result", unscored));
}

} // namespace

std::string standingsText(const State& state, const Scope& scope) {
    const Standings standings = standingsOf(state, scope);
    std::string text = headline(state, scope, standings.games);
    if (!standings.rows.empty())
        text += '\n' + standingsTable(standings);
    for (const Run* run : runsOf(state, scope)) {
        if (run->sprt)
            text += '\n' + sprtText(*run->sprt);
    }
    if (standings.games > 0 && standings.rows.size() > 2 && standings.rows.size() <= widestCrosstable)
        text += '\n' + crosstable(standings);
    if (standings.games > 0)
        text += '\n' + endings(state, scope);
    if (const std::vector<Forfeits> forfeits = forfeitsOf(state, scope); !forfeits.empty())
        text += '\n' + forfeitsTable(forfeits);
    return text;
}

std::string gamesText(const State& state, const Scope& scope) {
    const std::vector<const Game*> games = gamesOf(state, scope);
    TextTable<const Game*> table(games);
    table.numbers("#", [](const Game* game) { return numberOf(*game); });
    if (state.sources().size() > 1 && !scope.source)
        table.words("Source", [&](const Game* game) { return state.sourceOf(*game).name; });
    table.words("Round", [](const Game* game) { return game->round; });
    table.words("White", [](const Game* game) { return game->names.white; });
    table.words("Black", [](const Game* game) { return game->names.black; });
    table.words("Result", [](const Game* game) { return resultCode(*game).value_or("running"); });
    table.numbers("Moves", [](const Game* game) {
        return game->result && game->result->moves > 0 ? fmt::to_string(game->result->moves) : "";
    });
    table.words("Reason", [](const Game* game) { return reasonText(*game); });
    table.words("Opening", [](const Game* game) { return game->openingName; });
    return table.text();
}

} // namespace shoal::state
