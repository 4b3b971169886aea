#include "core/state/report.h"

#include <QString>

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace shoal::state {
namespace {

constexpr std::size_t widestCrosstable = 16;
constexpr std::size_t longestCell = 12;

using Cells = std::vector<std::string>;

/// Pads the columns. `alignment` has a `<` or `>` for each; further ones are aligned left.
std::string laidOut(const std::vector<Cells>& rows, std::string_view alignment) {
    const auto widthOf = [](const std::string& cell) { return QString::fromStdString(cell).size(); };
    std::vector<qsizetype> widths(rows.front().size());
    for (const Cells& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    std::string text;
    for (const Cells& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - widthOf(row[column]), ' ');
            const bool right = column < alignment.size() && alignment[column] == '>';
            line += (right ? padding + row[column] : row[column] + padding) + "  ";
        }
        text += printable(line.substr(0, line.find_last_not_of(' ') + 1)) + '\n';
    }
    return text;
}

std::string rounded(std::optional<double> value, bool withSign) {
    const long number = std::lround(value.value_or(0));
    return !value ? "n/a" : withSign && number > 0 ? fmt::format("+{}", number) : fmt::to_string(number);
}

std::string percent(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "n/a";
}

std::string winsDrawsLosses(const stats::Record& record) {
    return fmt::format("{}-{}-{}", record.wins, record.draws, record.losses);
}

std::string standingsTable(const Standings& standings) {
    std::vector<Cells> rows{
        {"#", "Engine", "Points", "Games", "W-D-L", "Score", "SB", "Elo", "+/-", "LOS", "Ptnml(0-2)"}};
    for (const Standing& row : standings.rows) {
        rows.push_back({fmt::to_string(rows.size()), row.name + (row.isChallenger ? " (challenger)" : ""),
                        fmt::format("{:.1f}", row.record.points()), fmt::to_string(row.record.games()),
                        winsDrawsLosses(row.record), percent(row.score()), fmt::format("{:.2f}", row.sonnebornBerger),
                        rounded(row.strength.elo, true), rounded(row.strength.eloError, false),
                        percent(row.strength.los), fmt::format("[{}]", fmt::join(row.pairs, ", "))});
    }
    return laidOut(rows, "><>>>>>>>><");
}

std::string crosstableCell(const Encounter& encounter) {
    if (encounter.games.size() > longestCell)
        return winsDrawsLosses(encounter.record);
    std::string cell;
    for (std::size_t index = 0; index < encounter.games.size(); ++index) {
        cell += index > 0 && index % 2 == 0 ? " " : "";
        cell += "0=1"[static_cast<int>(encounter.games[index])];
    }
    return cell;
}

std::string crosstable(const Standings& standings) {
    std::vector<Cells> rows{{"#", "Against"}};
    for (std::size_t place = 1; place <= standings.rows.size(); ++place)
        rows.front().push_back(fmt::to_string(place));
    for (const Standing& row : standings.rows) {
        if (standings.isGauntlet && !row.isChallenger)
            break;
        Cells cells{fmt::to_string(rows.size()), row.name};
        cells.resize(rows.front().size(), ".");
        for (const auto& [place, encounter] : row.against)
            cells[2 + place] = crosstableCell(encounter);
        rows.push_back(std::move(cells));
    }
    return laidOut(rows, ">");
}

std::string headline(const State& state, const Scope& scope, int counted) {
    std::set<std::string> names;
    for (const Tournament& tournament : state.tournaments()) {
        if (!tournament.name().empty() && scope.includes(state, tournament.id))
            names.insert(tournament.name());
    }
    const auto running = std::ranges::count_if(
        state.games(), [&](const Game& game) { return game.isRunning() && scope.includes(state, game.tournament); });
    const std::string title = names.size() == 1 ? printable(*names.begin())
                              : names.empty()   ? "Standings"
                                                : fmt::format("{} tournaments", names.size());
    return fmt::format("{}: {} game{} finished{}\n", title, counted, counted == 1 ? "" : "s",
                       running == 0 ? "" : fmt::format(", {} running", running));
}

} // namespace

std::string standingsText(const State& state, const Scope& scope) {
    const Standings standings = standingsOf(state, scope);
    std::string text = headline(state, scope, standings.games);
    if (!standings.rows.empty())
        text += '\n' + standingsTable(standings);
    if (standings.rows.size() > 2 && standings.rows.size() <= widestCrosstable)
        text += '\n' + crosstable(standings);
    return text;
}

std::string gamesText(const State& state, const Scope& scope) {
    std::vector<Cells> rows{{"#", "White", "Black", "Result", "Reason"}};
    for (const Game& game : state.games()) {
        if (scope.includes(state, game.tournament)) {
            rows.push_back(
                {fmt::to_string(rows.size()), game.names.white, game.names.black,
                 std::string(resultCode(game).value_or("running")),
                 game.result ? game.result->detail.value_or(std::string(describe(game.result->reason))) : ""});
        }
    }
    return laidOut(rows, ">");
}

} // namespace shoal::state
