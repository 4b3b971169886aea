#include "ui/donate/job_wall.h"

namespace shoal::ui {

JobWall::JobWall() {
    m_title->setAlignment(Qt::AlignHCenter);
    m_advice->setText(
        tr("A job comes when someone asks for an analysis or plays against the computer. While you donate, "
           "its board appears here."));
    m_advice->setAlignment(Qt::AlignHCenter);
    m_advice->setFixedWidth(space::sideColumn + 2 * space::wide);
    m_empty->body()->addLayout(column({spring(), m_title, row({spring(), m_advice, spring()}), spring()}));
    m_grid->setSpacing(space::gap);
    setLayout(column({{m_empty, 1}, m_grid}, 0));
}

void JobWall::present(const donation::Donor& donor) {
    constexpr std::size_t mostCards = 6;
    m_seats.update(donor.worker());
    const std::vector<state::Job>& jobs = m_seats.jobs();
    const std::size_t count = std::min(jobs.size(), mostCards);
    if (count != m_cards.size())
        makeCards(static_cast<int>(count));
    for (std::size_t place = 0; place < count; ++place)
        m_cards[place]->present(jobs[place], donor.ageOf(jobs[place]));
    // An analysis has its curve beside the board.
    for (int place = 0; place < m_grid->columnCount(); ++place) {
        const bool isWide = count == 2 && place < 2 && jobs[place].terms.kind == events::JobKind::Analysis;
        if (const int stretch = isWide ? 2 : place < m_columns ? 1 : 0; stretch != m_grid->columnStretch(place))
            m_grid->setColumnStretch(place, stretch);
    }
    m_title->setText(donor.isAtWork() && !donor.rest() ? tr("Waiting for the first job") : tr("No jobs for now"));
}

void JobWall::makeCards(int count) {
    qDeleteAll(std::exchange(m_cards, {}));
    m_columns = count <= 2 ? count : (count + 1) / 2;
    for (int place = 0; place < count; ++place)
        m_grid->addWidget(m_cards.emplace_back(new JobCard), place / m_columns, place % m_columns);
    m_empty->setVisible(count == 0);
}

} // namespace shoal::ui
