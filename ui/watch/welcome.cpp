#include "ui/watch/welcome.h"

#include "core/chess/fen.h"
#include "ui/board/welcome_card.h"
#include "ui/parts/button.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"
#include "ui/watch/recent_sources.h"

namespace shoal::ui {
namespace {

constexpr auto tcecAddress = "https://tcec-chess.com/live.pgn";

} // namespace

Welcome::Welcome(RecentSources& recent) {
    auto* open = new Button(tr("Open files…"), "folder2-open", Button::Emphasis::Primary);
    auto* tcec = new Button(tr("TCEC's live game"), "play-fill");
    tcec->setToolTip(tcecAddress);
    connect(open, &Button::clicked, this, &Welcome::filesAsked);
    connect(tcec, &Button::clicked, m_form, [this] { emit m_form->addressChosen(tcecAddress); });
    setFocusProxy(open);

    QBoxLayout* words = column({m_title, m_advice, row({open, tcec, spring()}, space::small), spring(), m_form});
    Card* card = welcomeCard(sceneOf(chess::startFen, {}), words);
    setLayout(column({spring(), row({spring(), column({card, makeRecentCard(recent)}), spring()}), spring()}));
    setWaiting(false);
}

QWidget* Welcome::makeRecentCard(RecentSources& recent) {
    auto* card = new Card(tr("Recent"));
    auto* table = new Table(tr("Recent files and addresses"));
    card->body()->addWidget(table);
    card->layout()->setContentsMargins(space::wide, space::padding, space::wide, space::gap);
    table->onChoice([&recent](int row, int) { emit recent.chosen(recent.all().at(row)); });
    const auto list = [&recent, card, table] {
        constexpr int mostRows = 5;
        const QStringList sources = recent.all().mid(0, mostRows);
        table->setContent({{}, {.alignment = Qt::AlignRight}}, static_cast<int>(sources.size()),
                          [sources](int row, int column) {
                              const auto [name, place] = RecentSources::describe(sources[row]);
                              return column == 0 ? Cell{name} : Cell{place, Tone::Dim, Type::Small};
                          });
        card->setHidden(sources.empty());
    };
    connect(&recent, &RecentSources::changed, card, list);
    card->setParent(this); // Shown without a parent, it would be a window.
    list();
    return card;
}

void Welcome::setWaiting(bool waiting) {
    m_title->setText(waiting ? tr("Waiting for the first game") : tr("Watch engines play"));
    m_advice->setText(waiting ? tr("Its board appears here as soon as it starts. Meanwhile you can add more sources.")
                              : tr("Open a recording or a PGN file, or drop it on this window. "
                                   "A file that is still being written is followed live."));
}

} // namespace shoal::ui
