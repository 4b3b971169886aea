#pragma once

#include "core/donation/donor.h"
#include "core/donation/offer.h"
#include "ui/parts/page.h"
#include "ui/parts/throttle.h"

namespace shoal::ui {

class Button;
class FigureCard;
class Header;
class JobWall;
class Notice;
class OfferCard;
class RecentCard;

/// Starts and stops the fishnet worker, and shows what it does.
class DonatePage : public Page {
    Q_OBJECT

public:
    DonatePage(donation::Donor& donor, donation::OfferStore& store);

protected:
    void refresh() override;

private:
    void start();
    void showStatus(const state::Worker& worker);
    void showTotals(const state::Worker& worker);
    static QString activityOf(const state::Worker& worker);

    donation::Donor& m_donor;
    donation::OfferStore& m_store;
    /// Why the last offer could not be acted on.
    QString m_refusal;

    Button* m_start;
    Button* m_finish;
    Button* m_stop;
    Header* m_header;
    Notice* m_notice;
    FigureCard* m_analyses;
    FigureCard* m_moves;
    FigureCard* m_positions;
    FigureCard* m_time;
    JobWall* m_jobs;
    OfferCard* m_offer;
    RecentCard* m_recent;
    Throttle m_refreshing{50ms, [this] { refreshIfSeen(); }};
    QTimer m_tick;
};

} // namespace shoal::ui
