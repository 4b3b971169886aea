#include "ui/donate/job_card.h"

#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

#include <QDesktopServices>

namespace shoal::ui {

JobCard::JobCard()
    : m_link(Button::withIconOnly(tr("Open the game"), "box-arrow-up-right", Button::Emphasis::Quiet)),
      m_parts(column({m_board, {column({m_progress, m_bar, m_pace, {m_curve, 1}}, space::small), 1}}, space::padding)) {
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Positions searched"));
    addToHeading(m_link);
    connect(m_link, &Button::clicked, this, [this] { QDesktopServices::openUrl(m_game); });
    body()->addLayout(padded(m_parts, 0, space::tight));
    // The card's size decides the board's, never the other way round.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void JobCard::present(const state::Job& job, Duration age) {
    const bool isAnalysis = job.terms.kind == events::JobKind::Analysis;
    if (std::exchange(m_isAnalysis, isAnalysis) != isAnalysis)
        arrange();
    setTitle(JobWords::kind(job), JobWords::terms(job));
    m_game = QUrl(QString::fromStdString(job.terms.gameUrl));
    m_link->setEnabled(!m_game.isEmpty());
    m_link->setToolTip(Format::toolTip(tr("Open %1").arg(Format::text(job.terms.gameUrl))));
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
    if (job.wentWrong())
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
    arrange();
}

void JobCard::arrange() {
    const QSize leastForFigures = m_isAnalysis ? QSize(210, 168) : QSize(140, 64);
    const QSize room = size() - QSize(2 * space::padding, 2 * space::wide + space::gap + 2);
    const int beside = std::min(room.height(), room.width() - leastForFigures.width());
    const int above = std::min(room.width(), room.height() - leastForFigures.height());
    const int side = std::max({std::min(beside, room.width() * 3 / 5), above, 0}) / 8 * 8;
    const bool isBeside = beside > above && side > above;
    m_parts->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_board->setFixedSize(isBeside ? side : room.width(), isBeside ? room.height() : side);
}

} // namespace shoal::ui
