#include "ui/donate/job_card.h"

#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

namespace shoal::ui {

JobCard::JobCard()
    : m_parts(column({m_board, {column({m_progress, m_bar, m_pace, {m_curve, 1}}, space::small), 1}}, space::padding)) {
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Positions searched"));
    body()->addLayout(padded(m_parts, 0, space::tight));
    // The card's size decides the board's, never the other way round.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void JobCard::present(const state::Job& job, Duration age) {
    const bool isAnalysis = job.terms.kind == events::JobKind::Analysis;
    setTitle(JobWords::kind(job),
             Format::dotted({JobWords::terms(job), Format::text(job.terms.gameUrl).section("://", -1)}));
    Scene scene = sceneOf(job.shown.fen, job.terms.variant, job.shown.lastMove);
    if (!isAnalysis && job.end)
        scene.arrows = {{chess::placesOf(job.bestMove), scene.diagram.turn()}};
    m_board->setScene(std::move(scene));
    m_progress->setText(JobWords::progress(job));
    m_pace->setText(paceOf(job, age));
    m_bar->setVisible(isAnalysis);
    m_bar->setMaximum(std::max(job.terms.positions, 1));
    m_bar->setValue(job.searched);
    m_curve->setEvals(job.evals, job.end ? std::nullopt : std::optional(job.shown.ply));
}

QString JobCard::paceOf(const state::Job& job, Duration age) {
    if (job.end && job.end->outcome != events::JobOutcome::Delivered)
        return Format::sentence(job.end->reason);
    if (job.end)
        return tr("Delivered in %1").arg(Format::span(job.end->took));
    if (job.searched == 0 || age <= 0ms)
        return {};
    const Duration left = age * std::max(job.terms.positions - job.searched, 0) / job.searched;
    return Format::dotted({Format::speed(static_cast<double>(job.nodes) / toSeconds(age)),
                           tr("about %1 left").arg(Format::span(std::chrono::ceil<std::chrono::seconds>(left)))});
}

void JobCard::resizeEvent(QResizeEvent*) {
    constexpr QSize leastForFigures(210, 168);
    const QSize room = size() - QSize(2 * space::padding, 2 * space::wide + space::tight);
    const int beside = std::min(room.height(), room.width() - leastForFigures.width());
    const int above = std::min(room.width(), room.height() - leastForFigures.height());
    const int side = std::max({std::min(beside, room.width() * 3 / 5), above, 0}) / 8 * 8;
    const bool isBeside = beside > above && side > above;
    m_parts->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_board->setFixedSize(isBeside ? side : room.width(), isBeside ? room.height() : side);
}

} // namespace shoal::ui
