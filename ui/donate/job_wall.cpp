#include "ui/donate/job_wall.h"

namespace shoal::ui {

JobWall::JobWall() {
    m_title->setAlignment(Qt::AlignHCenter);
    m_advice->setAlignment(Qt::AlignHCenter);
    m_advice->setFixedWidth(space::sideColumn + 2 * space::wide);
    m_empty->body()->addLayout(column({spring(), m_title, row({spring(), m_advice, spring()}), spring()}));
    m_grid->setSpacing(space::gap);
    setLayout(column({{m_empty, 1}, m_grid}, 0));
}

void JobWall::present(const donation::Donor& donor) {
    constexpr std::size_t mostCards = 6;
    m_seats.update(donor.worker());
    const std::size_t count = std::min(m_seats.jobs().size(), mostCards);
    if (count != m_cards.size())
        makeCards(static_cast<int>(count));
    for (std::size_t place = 0; place < count; ++place)
        m_cards[place]->present(m_seats.jobs()[place], donor.ageOf(m_seats.jobs()[place]));

    m_title->setText(donor.isAtWork() ? tr("Waiting for the first job") : tr("Lend your spare cores to chess players"));
    m_advice->setText(donor.isAtWork()
                          ? tr("A job comes when someone asks for an analysis or plays against the computer. Its board "
                               "will appear here.")
                          : tr("Shoal analyses games and plays bot moves for pychess.org, in chess and its variants. "
                               "Enter your key, choose how many cores to give, and start."));
}

void JobWall::makeCards(int count) {
    qDeleteAll(std::exchange(m_cards, {}));
    const int columns = count <= 2 ? count : (count + 1) / 2;
    for (int place = 0; place < count; ++place)
        m_grid->addWidget(m_cards.emplace_back(new JobCard), place / columns, place % columns);
    m_empty->setVisible(count == 0);
}

} // namespace shoal::ui
