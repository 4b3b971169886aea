#include "ui/watch/standings_card.h"

#include "ui/parts/format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace shoal::ui {
namespace {

enum class StandingsColumn : std::uint8_t { Place, Name, Points, Record, Elo };

} // namespace

StandingsCard::StandingsCard() : Card(tr("Standings")) {
    m_table->setPlaceholder(tr("No engines yet"));
    body()->addWidget(m_table);
}

void StandingsCard::present(const Shared<state::Standings>& standings) {
    const int rows = static_cast<int>(standings->rows.size());
    stats::Record most;
    for (const state::Standing& engine : standings->rows) {
        const stats::Record& record = engine.record;
        most = {std::max(most.wins, record.wins), std::max(most.draws, record.draws),
                std::max(most.losses, record.losses)};
    }
    std::vector<Column> columns{
        {{}, Table::widthFor(QString::number(rows)) - space::small},
        {},
        {tr("Pts"),
         Table::widthFor(Format::points(std::max(std::floor(most.points()), 10.0) + 0.5), Type::Strong) - space::small,
         Qt::AlignRight},
        {tr("W–D–L"), std::max(Table::widthFor(Format::record(most)), Table::widthFor(tr("W–D–L"), Type::Small)),
         Qt::AlignRight},
        {tr("Elo"), Table::widthFor("+000 ±000"), Qt::AlignRight}};
    m_table->setContent(std::move(columns), rows,
                        [standings](int place, int column) { return cellOf(standings->rows[place], place, column); });
}

Cell StandingsCard::cellOf(const state::Standing& engine, int place, int column) {
    using enum StandingsColumn;
    const auto kind = static_cast<StandingsColumn>(column);
    Cell cell{.toolTip = detailsOf(engine)};
    cell.tone = kind == Place || kind == Record ? Tone::Dim : Tone::Plain;
    cell.type = kind == Points ? Type::Strong : Type::Body;
    switch (kind) {
    case Place: cell.text = QString::number(place + 1); break;
    case Name: cell.text = Format::text(engine.name); break;
    case Points: cell.text = Format::points(engine.points()); break;
    case Record: cell.text = Format::record(engine.record); break;
    case Elo: cell.text = Format::elo(engine.strength);
    }
    return cell;
}

QString StandingsCard::detailsOf(const state::Standing& engine) {
    const auto percent = [](double share) { return Format::percent(100 * share, 1); };
    QStringList lines{Format::text(engine.name)};
    if (engine.record.games() > 0)
        lines << tr("Score: %1 of %2 (%3)")
                     .arg(Format::points(engine.points()), Format::count(engine.record.games()),
                          percent(engine.score()));
    if (engine.record.games() > 0)
        lines << tr("Tie-breaks: direct encounter %1, Sonneborn-Berger %2")
                     .arg(Format::points(engine.directEncounter), Format::decimal(engine.sonnebornBerger, 2));
    if (engine.strength.los && engine.strength.hasSpread())
        lines << tr("Likelihood of superiority: %1").arg(percent(*engine.strength.los));
    if (engine.pairCount() > 0)
        lines << tr("Pairs with 0 to 2 points: %1")
                     .arg(QString::fromStdString(fmt::to_string(fmt::join(engine.pairs, ", "))));
    return lines.join('\n');
}

} // namespace shoal::ui
