#include "ui/donate/donate_page.h"

#include "ui/donate/job_wall.h"
#include "ui/donate/offer_card.h"
#include "ui/donate/recent_card.h"
#include "ui/parts/format.h"
#include "ui/parts/header.h"
#include "ui/parts/notice.h"

namespace shoal::ui {

using events::WorkerPhase;

DonatePage::DonatePage(donation::Donor& donor, donation::OfferStore& store)
    : m_donor(donor),
      m_store(store),
      m_start(new Button(tr("Start donating"), "play-fill", Button::Emphasis::Primary)),
      m_finish(new Button(tr("Finish, then pause"), "pause-fill")),
      m_stop(new Button(tr("Stop now"), "stop-fill")),
      m_header(new Header({m_start, m_finish, m_stop})),
      m_notice(new Notice),
      m_analyses(new FigureCard(tr("Games analysed"))),
      m_moves(new FigureCard(tr("Bot moves"))),
      m_positions(new FigureCard(tr("Positions"))),
      m_time(new FigureCard(tr("Time given"))),
      m_jobs(new JobWall),
      m_offer(new OfferCard(store)),
      m_recent(new RecentCard) {
    QWidget* side = widgetOf(column({m_offer, {m_recent, 1}}));
    side->setFixedWidth(space::sideColumn);
    QBoxLayout* totals = row({{m_analyses, 1}, {m_moves, 1}, {m_positions, 1}, {m_time, 1}});
    setLayout(padded(column({m_header, m_notice, {row({{column({totals, {m_jobs, 1}}), 1}, side}), 1}})));

    m_stop->setToolTip(tr("Hands the jobs back, for other volunteers to do"));
    connect(m_start, &Button::clicked, this, &DonatePage::start);
    connect(m_offer, &OfferCard::submitted, this, &DonatePage::start);
    connect(m_finish, &Button::clicked, &donor, &donation::Donor::finish);
    connect(m_stop, &Button::clicked, &donor, &donation::Donor::stop);
    connect(&donor, &donation::Donor::changed, this, [this] { m_refreshing.ask(); });
    m_tick.setSingleShot(true);
    m_tick.callOnTimeout(this, &Page::refreshIfSeen);
}

void DonatePage::start() {
    const auto settings = m_store.accept(m_offer->offer());
    m_refusal = settings ? QString() : Format::sentence(settings.error().message);
    m_notice->clear();
    if (settings)
        m_donor.start(*settings);
    refresh();
}

void DonatePage::refresh() {
    const state::Worker& worker = m_donor.worker();
    showStatus(worker);
    showTotals(worker);
    m_recent->present(worker.recent);
    m_jobs->present(m_donor);
    if (m_donor.isAtWork())
        m_tick.start(1s);
}

void DonatePage::showStatus(const state::Worker& worker) {
    const events::WorkerStatus& status = worker.status;
    const bool isAtWork = m_donor.isAtWork();
    if (isAtWork)
        m_header->setTexts(tr("Donating to %1").arg(Format::text(status.server)),
                           Format::dotted({activityOf(worker), Format::text(status.engine)}));
    else
        m_header->setTexts(tr("Donate"), status.server.empty() ? tr("Not started") : JobWords::phase(status.phase));
    m_start->setVisible(!isAtWork);
    m_finish->setVisible(isAtWork);
    m_finish->setEnabled(status.phase < WorkerPhase::Finishing);
    m_stop->setVisible(isAtWork);
    m_offer->setLocked(isAtWork);

    const bool mayRecover = m_refusal.isEmpty() && status.phase == WorkerPhase::Hindered;
    m_notice->say(m_refusal.isEmpty() ? Format::sentence(status.problem) : m_refusal,
                  mayRecover ? Tone::Warning : Tone::Bad);
    if (status.phase == WorkerPhase::Failed && status.engine.empty())
        m_offer->askForEngine();
}

QString DonatePage::activityOf(const state::Worker& worker) {
    if (worker.jobs.empty() || worker.status.phase == WorkerPhase::Finishing)
        return JobWords::phase(worker.status.phase);
    const auto moves =
        std::ranges::count(worker.jobs, events::JobKind::Move, [](const auto& job) { return job.terms.kind; });
    const auto games = worker.jobs.size() - moves;
    return Format::dotted({games == 0   ? QString()
                           : games == 1 ? tr("Analysing one game")
                                        : tr("Analysing %1 games").arg(games),
                           moves == 0   ? QString()
                           : moves == 1 ? tr("Playing one bot move")
                                        : tr("Playing %1 bot moves").arg(moves)});
}

void DonatePage::showTotals(const state::Worker& worker) {
    const state::WorkTotals& totals = worker.totals;
    const QString thisRun = tr("since Shoal was opened");
    const auto time = std::chrono::floor<std::chrono::seconds>(m_donor.timeAtWork());
    m_analyses->setFigure(Format::count(totals.analyses), thisRun);
    m_moves->setFigure(Format::count(totals.moves), thisRun);
    m_positions->setFigure(Format::count(totals.positions),
                           tr("%1 nodes").arg(Format::roughCount(static_cast<double>(totals.nodes))));
    m_time->setFigure(Format::moment(time), thisRun);
}

} // namespace shoal::ui
