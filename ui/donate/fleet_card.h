#pragma once

#include "core/studio/viewer.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// The workers that post to this window's hub, or to one that it watches. It is hidden while there are none.
class FleetCard : public Card {
    Q_OBJECT

public:
    explicit FleetCard(const studio::Viewer& viewer);

    void present();

    /// What the worker does, or what is wrong with it, at a moment of the timeline.
    static Cell healthOf(const state::Source& source, const state::Worker& worker, Duration now);

private:
    const studio::Viewer& m_viewer;
    /// The timeline's time stands still between events, but a silence must grow.
    Duration m_timelineEnd{};
    Instant m_grewAt = Clock::now();
    Table* m_table = new Table(tr("Workers"));
};

} // namespace shoal::ui
