#pragma once

#include "ui/donate/volunteer.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

class DayChart;
class JobWall;
class RecentCard;
class ShareCard;

/// What is being done right now, how much of the computer is given, and what has been given so far.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    explicit Dashboard(Volunteer& volunteer);

    void present();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHistory();
    void showTotals(const donation::Tally& total, const donation::Tally& today);
    void showVariants(const donation::History& history);

    Volunteer& m_volunteer;
    /// The history as it was last shown.
    std::pair<QDate, donation::Tally> m_counted;

    FigureCard* m_analyses = new FigureCard(tr("Games analysed"));
    FigureCard* m_moves = new FigureCard(tr("Bot moves"));
    FigureCard* m_positions = new FigureCard(tr("Positions"));
    FigureCard* m_time = new FigureCard(tr("Time given"));
    JobWall* m_jobs;
    DayChart* m_days;
    Table* m_variants = new Table(tr("Positions of each variant"));
    ShareCard* m_share;
    RecentCard* m_recent;
};

} // namespace shoal::ui
