#pragma once

#include "core/state/worker.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// The jobs that have ended. Below them stands, in full, why the chosen or else the latest one was handed back.
class RecentCard : public Card {
    Q_OBJECT

public:
    RecentCard();

    void present(const QList<state::Job>& jobs);

private:
    void explain();

    QList<state::Job> m_jobs;
    Table* m_table = new Table(tr("Recent work"));
    Label* m_reason = paragraph({}, Type::Small, Tone::Warning);
};

} // namespace shoal::ui
