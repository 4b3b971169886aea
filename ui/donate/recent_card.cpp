#include "ui/donate/recent_card.h"

#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

namespace shoal::ui {
namespace {

QString explanationOf(const state::Job& job) {
    return Format::dotted({JobWords::progress(job), JobWords::kind(job), JobWords::terms(job)}) + '\n' +
           Format::sentence(job.end ? job.end->reason : "");
}

Cell recentCell(const state::Job& job, int column) {
    const events::JobEnded end = job.end.value_or(events::JobEnded());
    if (column > 0)
        return {.text = Format::span(end.took), .tone = Tone::Dim};
    if (job.wentWrong())
        return {.text = Format::dotted({JobWords::progress(job), Format::words(end.reason)}),
                .dot = Tone::Warning,
                .toolTip = explanationOf(job)};
    const QString positions = job.terms.kind == events::JobKind::Analysis ? JobWords::progress(job) : QString();
    return {.text = Format::dotted({JobWords::kind(job), JobWords::terms(job), positions}), .dot = Tone::Good};
}

} // namespace

RecentCard::RecentCard() : Card(tr("Recent work")) {
    m_table->setPlaceholder(tr("Nothing yet"));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->addLayout(column({{m_table, 1}, m_reason}));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RecentCard::explain);
}

void RecentCard::present(const QList<state::Job>& jobs) {
    const int chosen = m_table->currentIndex().row();
    const std::string id = chosen >= 0 && chosen < m_jobs.size() ? m_jobs[chosen].id : std::string();
    m_jobs = jobs;
    m_table->setContent({{}, {{}, Table::widthFor(Format::span(99ms)), Qt::AlignRight}}, static_cast<int>(jobs.size()),
                        [jobs](int row, int column) { return recentCell(jobs[row], column); });
    // New jobs come in at the top.
    if (const auto same = std::ranges::find(jobs, id, &state::Job::id); same != jobs.end())
        m_table->setCurrentIndex(m_table->model()->index(static_cast<int>(same - jobs.begin()), 0));
    explain();
}

void RecentCard::explain() {
    const QList<state::Job>& jobs = m_jobs;
    const int chosen = m_table->currentIndex().row();
    const bool isChosen = chosen >= 0 && chosen < jobs.size() && jobs[chosen].wentWrong();
    const auto job = isChosen ? jobs.begin() + chosen : std::ranges::find_if(jobs, &state::Job::wentWrong);
    m_reason->setText(job == jobs.end() ? QString() : explanationOf(*job));
    m_reason->setHidden(job == jobs.end());
}

} // namespace shoal::ui
