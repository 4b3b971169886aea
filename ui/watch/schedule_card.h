#pragma once

#include "core/state/standings.h"
#include "core/studio/frame.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// The games to come, as the feed announces them or as a recording knows them, and when each will start.
class ScheduleCard : public Card {
    Q_OBJECT

public:
    ScheduleCard();

    void present(const studio::Frame& frame, const state::Scope& scope);

private:
    Table* m_table = new Table(tr("Next games"));
};

} // namespace shoal::ui
