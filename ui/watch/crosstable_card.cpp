#include "ui/watch/crosstable_card.h"

#include "ui/parts/format.h"
#include "ui/parts/painting.h"

namespace shoal::ui {
namespace {

constexpr QSize chipSize(11, 16);
constexpr int leastNameWidth = 104;
/// So few rows can be matched with their columns at a glance.
constexpr int mostUnnumbered = 4;

/// Games stand in twos, as pairs are played.
int chipOffset(int game) {
    return game * (chipSize.width() + 1) + game / 2 * 2;
}

QRect chipIn(const QRect& cell, int game, int games) {
    const int width = chipOffset(games - 1) + chipSize.width();
    const QPoint start = cell.topLeft() + QPoint(cell.width() - width, cell.height() - chipSize.height()) / 2;
    return {start + QPoint(chipOffset(game), 0), chipSize};
}

} // namespace

CrosstableCard::CrosstableCard() : Card(tr("Crosstable")) {
    m_table->setPlaceholder(tr("No results yet"));
    m_table->setCellPainter(std::bind_front(&CrosstableCard::paintGames, this));
    m_table->onChoice(std::bind_front(&CrosstableCard::choose, this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    body()->addWidget(m_table);
}

void CrosstableCard::present(const Shared<state::Standings>& standings) {
    m_standings = standings;
    const int engines = static_cast<int>(standings->rows.size());
    int mostGames = 0;
    for (const state::Standing& engine : standings->rows) {
        for (const auto& [opponent, encounter] : engine.against)
            mostGames = std::max(mostGames, encounter.record.games());
    }
    const int nameWidth = std::max(this->width() / 6, leastNameWidth);
    const int room = std::max(this->width(), space::sideColumn) - 2 * space::padding - nameWidth;
    const int gamesWidth = std::max(chipOffset(mostGames) + space::tight, space::wide + space::gap);
    const auto widthOf = [](const QString& text) { return Table::widthFor(text, Type::Small) - space::small; };
    m_showsGames = engines * gamesWidth <= room;
    const int leastWidth = m_showsGames
                               ? gamesWidth
                               : std::max(widthOf(Format::points(mostGames + 0.5)), widthOf(QString::number(engines)));

    // In a wide card the columns spread out, so that a row's scores stay near its name.
    const int width = std::max(leastWidth, this->width() > space::sideColumn ? room / std::max(engines, 1) : 0);
    m_overflows = engines * width > room;
    std::vector<Column> columns{{.width = m_overflows ? nameWidth : 0, .isPinned = m_overflows}};
    for (int place = 1; place <= engines && standings->games > 0; ++place)
        columns.push_back({QString::number(place), width, Qt::AlignHCenter});
    const auto challengers = std::ranges::count_if(standings->rows, &state::Standing::isChallenger);
    const int rows = standings->games == 0 ? 0 : challengers > 0 ? static_cast<int>(challengers) : engines;
    m_table->setContent(std::move(columns), rows, std::bind_front(&CrosstableCard::cellAt, this));
}

void CrosstableCard::resizeEvent(QResizeEvent*) {
    present(m_standings);
}

const state::Encounter* CrosstableCard::encounterAt(int row, int column) const {
    const auto& against = m_standings->rows[row].against;
    const auto found = against.find(column - 1);
    return found == against.end() ? nullptr : &found->second;
}

/// A click on a game opens it. Anything else lists the games of the two engines.
void CrosstableCard::choose(int row, int column) {
    const state::Encounter* encounter = encounterAt(row, column);
    if (!encounter)
        return;
    const QRect cell = m_table->visualRect(m_table->currentIndex());
    const int games = m_showsGames ? encounter->record.games() : 0;
    for (int game = 0; game < games; ++game) {
        if (const auto id = encounter->ids[game]; id && m_table->wasClickedIn(chipIn(cell, game, games)))
            return emit gameChosen(*id);
    }
    emit encounterChosen(m_standings->rows[row].name, m_standings->rows[column - 1].name);
}

Cell CrosstableCard::cellAt(int row, int column) const {
    if (row >= std::ssize(m_standings->rows)) // Pinned names are measured while the table takes up fewer rows.
        return {};
    const QString name = Format::text(m_standings->rows[row].name);
    if (column == 0)
        return {.text = std::ssize(m_standings->rows) > mostUnnumbered ? QString::number(row + 1) + "  " + name : name,
                .type = Type::Small};
    const state::Encounter* encounter = encounterAt(row, column);
    if (!encounter)
        return {.text = column - 1 == row ? "×" : "", .tone = Tone::Dim, .type = Type::Small};
    const stats::Record& record = encounter->record;
    return {.text = Format::points(record.points()),
            .tone = record.wins == record.losses  ? Tone::Plain
                    : record.wins > record.losses ? Tone::Good
                                                  : Tone::Bad,
            .type = Type::Small,
            .toolTip = tr("%1 against %2: %3")
                           .arg(name, Format::text(m_standings->rows[column - 1].name), Format::record(record))};
}

bool CrosstableCard::paintGames(QPainter& painter, const QRect& rect, int row, int column) const {
    const state::Encounter* encounter = m_showsGames ? encounterAt(row, column) : nullptr;
    if (!encounter)
        return false;
    constexpr std::array tones{Tone::Bad, Tone::Dim, Tone::Good};
    for (int game = 0; const state::Verdict verdict : encounter->games) {
        const auto halfPoints = static_cast<int>(verdict);
        const QRect chip = chipIn(rect, game++, encounter->record.games());
        paintRounded(painter, chip, theme().color(tones[halfPoints]), 2);
        paintText(painter, chip, Format::points(halfPoints / 2.0), Type::Tiny, theme().onAccent, Qt::AlignHCenter);
    }
    return true;
}

} // namespace shoal::ui
