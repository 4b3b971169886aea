#pragma once

#include "core/studio/frame.h"
#include "ui/parts/button.h"
#include "ui/parts/throttle.h"
#include "ui/watch/crosstable_card.h"
#include "ui/watch/standings_card.h"

namespace shoal::ui {

/// The tournament beside its boards: standings, crosstable and next games.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    SideColumn();

    void present(const studio::Frame& frame);

private:
    struct NamedScope {
        QString name;
        state::Scope scope;
    };

    void recount();
    std::vector<NamedScope> scopes() const;
    void offerScopes(QMenu* menu);
    void listNextGames();

    /// The latest that differs in what is shown here.
    studio::Frame m_frame;
    state::Scope m_scope;
    Throttle m_recount{200ms, [this] { recount(); }};

    Button* m_scopeButton = new Button(tr("All games"), "chevron-down", Button::Emphasis::Quiet);
    StandingsCard* m_standings = new StandingsCard;
    CrosstableCard* m_crosstable = new CrosstableCard;
    Table* m_nextGames = new Table(tr("Next games"));
};

} // namespace shoal::ui
