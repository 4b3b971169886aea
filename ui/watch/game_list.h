#pragma once

#include "core/studio/frame.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"
#include "ui/parts/throttle.h"
#include "ui/watch/arrangement.h"

namespace shoal::ui {

/// All games of the timeline, in the order in which they started.
class GameList : public Card {
    Q_OBJECT

public:
    GameList();

    void present(const studio::Frame& frame);
    /// Only its search and what it shows count here.
    void setArrangement(const Arrangement& arrangement);
    void focusTable() { m_table->setFocus(); }

signals:
    void gameChosen(shoal::state::GameId game);

private:
    void list();
    bool admits(const state::Game& game);
    Cell cellAt(int row, int column) const;

    Table* m_table = new Table(tr("All games"));
    int m_showing = 0;
    state::State m_head;
    Arrangement m_arrangement;
    Throttle m_listing{500ms, [this] { list(); }};

    /// What the rows are of. It lags behind the head.
    state::State m_listed;
    std::vector<state::GameId> m_rows;
    /// By game, once it is over and has been searched.
    std::vector<QString> m_texts;
};

} // namespace shoal::ui
