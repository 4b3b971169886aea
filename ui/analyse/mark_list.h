#pragma once

#include "core/review/judgement.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// A game's marked moves, the costliest first.
class MarkList : public Table {
    Q_OBJECT

public:
    MarkList();

    void present(const review::Game& game);

signals:
    /// A place in the game's moves.
    void chosen(int index);

private:
    struct Row {
        int index = 0;
        double percentLost = 0;
        std::array<Cell, 4> cells;
    };

    std::vector<Row> m_rows;
};

} // namespace shoal::ui
