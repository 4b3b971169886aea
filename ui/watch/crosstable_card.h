#pragma once

#include "core/state/standings.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// Each engine's results against each other: game by game while they fit, and else as a score.
class CrosstableCard : public Card {
    Q_OBJECT

public:
    CrosstableCard();

    void present(const Shared<state::Standings>& standings);
    /// Its columns do not all fit.
    bool overflows() const { return m_overflows; }

signals:
    void gameChosen(shoal::state::GameId game);
    void encounterChosen(const std::string& engine, const std::string& opponent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(int row, int column);
    const state::Encounter* encounterAt(int row, int column) const;
    Cell cellAt(int row, int column) const;
    bool paintGames(QPainter& painter, const QRect& rect, int row, int column) const;

    Table* m_table = new Table(tr("Crosstable"));
    Shared<state::Standings> m_standings;
    bool m_showsGames = true;
    bool m_overflows = false;
};

} // namespace shoal::ui
