#include "ui/watch/schedule_card.h"

#include "core/state/schedule.h"
#include "ui/parts/format.h"

namespace shoal::ui {

ScheduleCard::ScheduleCard() : Card(tr("Next games")) {
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setMinimumHeight(2 * space::row);
    body()->addWidget(m_table);
}

void ScheduleCard::present(const studio::Frame& frame, const state::Scope& scope) {
    constexpr std::size_t mostShown = 1000;
    std::vector<state::NextGame> games = announcedGames(frame.state, scope, mostShown);
    if (games.empty())
        games = gamesBetween(frame.state, frame.head, scope, mostShown);
    setVisible(!games.empty());
    int highest = 0;
    for (const state::NextGame& game : games)
        highest = std::max(highest, game.number);

    const auto soon = [](Duration wait) { return wait < 1s ? tr("soon") : tr("in %1").arg(Format::roughSpan(wait)); };
    const int rows = static_cast<int>(games.size());
    m_table->setContent({{{}, Table::widthFor(QString::number(highest), Type::Small) - space::tight},
                         {},
                         {{}, Table::widthFor(soon(59min), Type::Small) - space::small, Qt::AlignRight}},
                        rows, [soon, games = std::move(games)](int row, int column) -> Cell {
                            const auto& [number, names, wait] = games[row];
                            if (column == 1)
                                return {.text = Format::players(names), .type = Type::Small};
                            const QString text = column == 0 ? (number > 0 ? QString::number(number) : QString())
                                                             : (wait ? soon(*wait) : QString());
                            return {.text = text, .tone = Tone::Dim, .type = Type::Small};
                        });
}

} // namespace shoal::ui
