#pragma once

#include "core/review/analyst.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// The games that have been given to the analyst, with how far each is and how well it was played.
class GameTable : public Table {
    Q_OBJECT

public:
    explicit GameTable(const review::Analyst& analyst);

    void refresh();

private:
    Cell cellAt(int row, int column) const;
    static Cell playOf(const review::Game& game, chess::Color side, bool showsMarks);
    static Cell stateOf(const review::Game& game);

    const review::Analyst& m_analyst;
};

} // namespace shoal::ui
