#pragma once

#include "core/studio/frame.h"
#include "ui/parts/background.h"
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
    struct Listing {
        /// What the rows are of. It lags behind the head.
        state::State state;
        std::vector<state::GameId> rows;
        int games = 0;
        bool hasRounds = false;
        bool hasRemarks = false;
    };

    static Listing listingOf(const state::State& state, const Arrangement& arrangement);
    void list();
    void take(Listing listing);
    Cell cellAt(int row, int column) const;

    Table* m_table = new Table(tr("All games"));
    int m_showing = 0;
    state::State m_head;
    Arrangement m_arrangement;
    Listing m_listed;
    Background m_lister;
    Throttle m_listing{500ms, [this] { list(); }};
};

} // namespace shoal::ui
