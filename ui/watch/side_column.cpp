#include "ui/watch/side_column.h"

#include "ui/parts/menus.h"

#include <set>

namespace shoal::ui {
namespace {

constexpr std::size_t mostNextGames = 50;

struct NextGame {
    int number = 0;
    chess::ByColor<std::string> names;
};

bool haveSameSchedules(const state::State& a, const state::State& b) {
    return std::ranges::equal(a.tournaments(), b.tournaments(), [](const auto& one, const auto& other) {
        return one.start.isSameAs(other.start) && one.pairings.isSameAs(other.pairings) && one.isOver == other.isOver;
    });
}

bool showSameResults(const studio::Frame& a, const studio::Frame& b) {
    return a.showing == b.showing && a.state.nextGameId() == b.state.nextGameId() &&
           a.head.nextGameId() == b.head.nextGameId() && a.state.ledger().results() == b.state.ledger().results() &&
           haveSameSchedules(a.state, b.state);
}

std::vector<NextGame> announcedGames(const state::State& state, const state::Scope& scope) {
    std::map<state::TournamentId, int> latest;
    for (const state::Board& board : state.boards()) {
        if (const auto game = board.game ? state.findGame(*board.game) : std::nullopt)
            latest[(*game)->tournament] = std::max(latest[(*game)->tournament], (*game)->number);
    }
    std::vector<NextGame> games;
    for (const state::Tournament& tournament : state.tournaments()) {
        if (tournament.isOver || !scope.includes(state, tournament.id))
            continue;
        for (const events::Pairing& pairing : *tournament.pairings) {
            if (games.size() < mostNextGames && (pairing.number == 0 || pairing.number > latest[tournament.id]))
                games.push_back({pairing.number, {pairing.white.name, pairing.black.name}});
        }
    }
    return games;
}

/// A recording knows what comes next without being told.
std::vector<NextGame> recordedGames(const studio::Frame& frame, const state::Scope& scope) {
    std::vector<NextGame> games;
    for (int id = indexOf(frame.state.nextGameId());
         id < indexOf(frame.head.nextGameId()) && games.size() < mostNextGames; ++id) {
        const auto game = frame.head.findGame(state::GameId{id});
        if (game && scope.includes(frame.head, (*game)->tournament))
            games.push_back({(*game)->number, (*game)->names});
    }
    return games;
}

} // namespace

SideColumn::SideColumn() {
    m_scopeButton->setFont(fontOf(Type::Small));
    m_scopeButton->setAccessibleDescription(tr("Narrows the results to one source or tournament"));
    m_scopeButton->setMenu(freshMenu(this, [this](QMenu* menu) { offerScopes(menu); }));
    m_standings->addToHeading(m_scopeButton);

    auto* next = new Card(tr("Next games"));
    m_nextGames->setPlaceholder(tr("None announced"));
    m_nextGames->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_nextGames->setMinimumHeight(3 * space::row);
    next->body()->addWidget(m_nextGames);
    setLayout(column({m_standings, m_crosstable, {next, 1}}));
    setFixedWidth(space::sideColumn);
}

void SideColumn::present(const studio::Frame& frame) {
    if (showSameResults(frame, m_frame))
        return;
    if (frame.showing != m_frame.showing)
        m_scope = {};
    m_frame = frame;
    m_recount.ask();
}

void SideColumn::recount() {
    constexpr int widestScopeName = 170;
    const std::vector<NamedScope> choices = scopes();
    const auto chosen = std::ranges::find(choices, m_scope, &NamedScope::scope);
    const NamedScope& current = chosen == choices.end() ? choices.front() : *chosen;
    m_scope = current.scope;
    m_scopeButton->setFace(m_scopeButton->fontMetrics().elidedText(current.name, Qt::ElideRight, widestScopeName),
                           "chevron-down");
    m_scopeButton->setVisible(choices.size() > 1);

    const Shared standings(state::standingsOf(m_frame.state, m_scope));
    m_standings->present(standings);
    m_crosstable->present(standings);
    listNextGames();
}

std::vector<SideColumn::NamedScope> SideColumn::scopes() const {
    std::set<std::string> sources;
    std::set<std::string> tournaments;
    for (const state::Tournament& tournament : m_frame.head.tournaments()) {
        sources.insert(m_frame.head.source(tournament.source).name);
        tournaments.insert(tournament.name());
    }
    std::vector<NamedScope> all{{tr("All games"), {}}};
    const auto named = [](const std::string& name) { return name.empty() ? tr("unnamed") : Format::text(name); };
    for (const std::string& name : sources) {
        if (sources.size() > 1)
            all.push_back({tr("Source %1").arg(named(name)), {.source = name}});
    }
    for (const std::string& name : tournaments) {
        if (tournaments.size() > 1)
            all.push_back({tr("Tournament %1").arg(named(name)), {.tournament = name}});
    }
    return all;
}

void SideColumn::offerScopes(QMenu* menu) {
    const std::vector<NamedScope> choices = scopes();
    QStringList names;
    for (const NamedScope& choice : choices)
        names << choice.name;
    addChoice(menu, names, std::ranges::find(choices, m_scope, &NamedScope::scope) - choices.begin(),
              [this, choices](int index) {
                  m_scope = choices[index].scope;
                  recount();
              });
}

void SideColumn::listNextGames() {
    std::vector<NextGame> games = announcedGames(m_frame.state, m_scope);
    if (games.empty())
        games = recordedGames(m_frame, m_scope);
    int highest = 0;
    for (const NextGame& game : games)
        highest = std::max(highest, game.number);
    const int rows = static_cast<int>(games.size());
    m_nextGames->setContent({{{}, Table::widthFor(QString::number(highest)) - space::tight}, {}}, rows,
                            [games = std::move(games)](int row, int column) -> Cell {
                                const auto& [number, names] = games[row];
                                if (column == 0)
                                    return {.text = number > 0 ? QString::number(number) : QString(),
                                            .tone = Tone::Dim};
                                return {.text = Format::text(names.white) + " – " + Format::text(names.black)};
                            });
}

} // namespace shoal::ui
