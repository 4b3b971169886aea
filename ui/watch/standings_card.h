#pragma once

#include "core/state/standings.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

class StandingsCard : public Card {
    Q_OBJECT

public:
    StandingsCard();

    void present(const Shared<state::Standings>& standings);

private:
    static Cell cellOf(const state::Standing& engine, int place, int column);
    static QString detailsOf(const state::Standing& engine);

    Table* m_table = new Table(tr("Standings"));
};

} // namespace shoal::ui
