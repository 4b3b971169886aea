#include "ui/watch/game_list.h"

#include "core/chess/diagram.h"
#include "core/state/forfeits.h"
#include "ui/parts/format.h"

namespace shoal::ui {
namespace {

enum class GameColumn : std::uint8_t { Number, Round, White, Result, Black, Moves, Ending, Remark };

} // namespace

GameList::GameList() : Card(tr("Games")) {
    m_table->setPlaceholder(tr("No game matches"));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->onChoice([this](int row, int) { emit gameChosen(m_listed.rows[row]); });
    body()->addWidget(m_table);
}

void GameList::present(const studio::Frame& frame) {
    const bool isOther = std::exchange(m_showing, frame.showing) != frame.showing;
    if (isOther) {
        m_lister.forget();
        take({state::State()});
    } else if (frame.head.events() == m_head.events()) {
        return;
    }
    m_head = frame.head;
    isOther ? list() : m_listing.ask();
}

void GameList::setArrangement(const Arrangement& arrangement) {
    m_arrangement = arrangement;
    m_lister.forget();
    list();
}

GameList::Listing GameList::listingOf(const state::State& state, const Arrangement& arrangement) {
    Listing listing{state};
    for (const state::Game& game : state.games()) {
        ++listing.games;
        listing.hasRounds |= !game.round.empty();
        listing.hasRemarks |= !game.openingName.empty() || !state.sourceOf(game).name.empty();
        if (arrangement.admits(state, game))
            listing.rows.push_back(game.id);
    }
    return listing;
}

void GameList::list() {
    m_lister.renew(std::bind_front(&GameList::listingOf, m_head, m_arrangement),
                   std::bind_front(&GameList::take, this));
}

void GameList::take(Listing listing) {
    m_listed = std::move(listing);
    const int all = m_listed.games;
    const int rows = static_cast<int>(m_listed.rows.size());
    setTitle(tr("Games"),
             rows == all ? Format::count(all) : tr("%1 of %2").arg(Format::count(rows), Format::count(all)));
    m_table->setContent({{"#", Table::widthFor(Format::count(all * 10 + 9))},
                         {tr("Round"), Table::widthFor("000.00")},
                         {tr("White"), 0, Qt::AlignRight},
                         {{}, Table::widthFor("½–½", Type::Strong) + space::gap, Qt::AlignHCenter},
                         {tr("Black")},
                         {tr("Moves"), Table::widthFor(tr("Moves"), Type::Small), Qt::AlignHCenter},
                         {tr("Ending", "how a game ended"), Table::widthFor(Format::longestReason(), Type::Small)},
                         {tr("Opening, source")}},
                        rows, std::bind_front(&GameList::cellAt, this));
    m_table->setColumnHidden(static_cast<int>(GameColumn::Round), !m_listed.hasRounds);
    m_table->setColumnHidden(static_cast<int>(GameColumn::Remark), !m_listed.hasRemarks);
}

Cell GameList::cellAt(int row, int column) const {
    const Shared<state::Game> game = m_listed.state.findGame(m_listed.rows[row]).value_or(Shared<state::Game>());
    const auto quiet = [](const QString& text) { return Cell{.text = text, .tone = Tone::Dim, .type = Type::Small}; };
    const auto player = [&](chess::Color side, events::Outcome win) {
        const bool hasWon = game->result && game->result->counts() && game->result->outcome == win;
        return Cell{.text = Format::text(game->names[side]), .type = hasWon ? Type::Strong : Type::Body};
    };
    switch (static_cast<GameColumn>(column)) {
    case GameColumn::Number: return quiet(Format::count(numberOf(*game)));
    case GameColumn::Round: return quiet(Format::text(game->round));
    case GameColumn::White: return player(chess::Color::White, events::Outcome::WhiteWins);
    case GameColumn::Black: return player(chess::Color::Black, events::Outcome::BlackWins);
    case GameColumn::Result:
        return {.text = game->result && game->result->counts() ? Format::outcome(*game->result) : "–",
                .type = Type::Strong};
    case GameColumn::Moves:
        return quiet(game->fen.empty() ? QString() : Format::count((chess::plyOf(game->fen) + 1) / 2));
    case GameColumn::Ending:
        if (!game->result)
            return {.text = tr("playing"), .tone = Tone::Accent, .type = Type::Small};
        return {.text = game->result->counts() ? Format::reason(*game->result) : Format::result(*game->result),
                .tone = isForfeit(game->result->reason) ? Tone::Bad : Tone::Dim,
                .type = Type::Small};
    case GameColumn::Remark: break;
    }
    return quiet(Format::dotted({Format::text(game->openingName), Format::text(m_listed.state.sourceOf(*game).name)}));
}

} // namespace shoal::ui
