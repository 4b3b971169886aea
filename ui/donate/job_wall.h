#pragma once

#include "core/donation/donor.h"
#include "ui/donate/job_card.h"
#include "ui/parts/jobs.h"

#include <QGridLayout>

namespace shoal::ui {

/// The jobs at work, or what to expect while there have been none.
class JobWall : public QWidget {
    Q_OBJECT

public:
    JobWall();

    void present(const donation::Donor& donor);

private:
    void makeCards(int count);

    JobSeats m_seats;
    QGridLayout* m_grid = new QGridLayout;
    std::vector<JobCard*> m_cards;
    int m_columns = 0;
    Card* m_empty = new Card;
    Label* m_title = new Label({}, Type::Title);
    Label* m_advice = paragraph();
};

} // namespace shoal::ui
