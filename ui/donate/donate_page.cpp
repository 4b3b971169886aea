#include "ui/donate/donate_page.h"

#include "ui/donate/dashboard.h"
#include "ui/donate/enrolment.h"
#include "ui/donate/fleet_card.h"
#include "ui/donate/volunteer_words.h"
#include "ui/donate/worker_words.h"
#include "ui/parts/format.h"
#include "ui/parts/header.h"
#include "ui/parts/notice.h"

namespace shoal::ui {

DonatePage::DonatePage(Volunteer& volunteer, const studio::Viewer& viewer)
    : m_volunteer(volunteer),
      m_setUp(new Button(tr("Key and server"), "key")),
      m_start(new Button(tr("Start donating"), "play-fill", Button::Emphasis::Primary)),
      m_finish(new Button(tr("Finish, then pause"), "pause-fill")),
      m_stop(new Button(tr("Stop now"), "stop-fill")),
      m_header(new Header({m_setUp, m_start, m_finish, m_stop})),
      m_notice(new Notice),
      m_download(new Card),
      m_enrolment(new Enrolment(volunteer)),
      m_dashboard(new Dashboard(volunteer)),
      m_fleet(new FleetCard(viewer)),
      m_fleetNews(500ms, [this] { m_fleet->present(); }) {
    m_stop->setToolTip(tr("Hands the jobs back, for other volunteers to do"));
    m_downloadBar->setTextVisible(false);
    m_downloadBar->setAccessibleName(tr("Download"));
    m_download->body()->addWidget(m_downloadBar);
    m_download->hide();
    setLayout(padded(column({m_header, m_notice, m_download, {m_enrolment, 1}, {m_dashboard, 1}, m_fleet})));
    setEnrolling(volunteer.store().isFirstRun());

    connectParts();
    connect(&viewer, &studio::Viewer::changed, this, [this] { m_refreshing.ask(); });
    m_tick.setSingleShot(true);
    m_tick.callOnTimeout(this, &Page::refreshIfSeen);
}

void DonatePage::connectParts() {
    using Kind = fishnet::Stoppage::Kind;
    connect(m_setUp, &Button::clicked, this, [this] { setEnrolling(true); });
    connect(m_start, &Button::clicked, &m_volunteer, &Volunteer::resume);
    connect(m_finish, &Button::clicked, &m_volunteer, &Volunteer::finish);
    connect(m_stop, &Button::clicked, &m_volunteer, &Volunteer::stop);
    connect(m_enrolment, &Enrolment::analysisAsked, this, &DonatePage::analysisAsked);
    connect(m_enrolment, &Enrolment::cancelled, this, [this] { setEnrolling(false); });

    connect(&m_volunteer, &Volunteer::changed, this, [this] { m_refreshing.ask(); });
    connect(&m_volunteer, &Volunteer::started, this, [this] { setEnrolling(false); });
    connect(&m_volunteer, &Volunteer::needed, this, [this](Kind kind) {
        m_notice->clear(); // It may have been dismissed with the same words.
        setEnrolling(kind != Kind::Upgrade);
        if (kind == Kind::Configuration)
            m_enrolment->showDetails();
    });
}

void DonatePage::setEnrolling(bool isEnrolling) {
    const bool isNew = !std::exchange(m_isEnrolling, isEnrolling) && isEnrolling;
    if (isNew)
        m_enrolment->reset();
    // Showing both for an instant would make the window grow.
    m_dashboard->hide();
    m_enrolment->setVisible(isEnrolling);
    m_dashboard->setVisible(!isEnrolling);
    if (isVisible())
        (isEnrolling ? static_cast<QWidget*>(m_enrolment) : this)->setFocus();
    refreshIfSeen();
}

void DonatePage::refresh() {
    showHeader();
    showDownload();
    showProblem();
    m_dashboard->present();
    m_fleetNews.ask();
    m_tick.start(1s);
}

void DonatePage::showHeader() {
    const bool isDonating = m_volunteer.isDonating();
    const donation::Donor& donor = m_volunteer.donor();
    const events::WorkerStatus& status = donor.worker().status;
    const bool isServed = donor.isAtWork() && status.phase == events::WorkerPhase::Running && !donor.rest();
    const QString means = Format::dotted({Format::text(status.engine), WorkerWords::cores(status.cores)});
    if (m_isEnrolling && !isDonating)
        m_header->setTexts(tr("Lend your spare cores to chess players"),
                           tr("Shoal analyses games and plays bot moves for pychess.org, in chess and its variants"));
    else
        m_header->setTexts(VolunteerWords::headline(m_volunteer),
                           Format::dotted({VolunteerWords::activity(m_volunteer), isServed ? means : ""}));

    for (Button* button : {m_setUp, m_start})
        button->setVisible(!isDonating && !m_isEnrolling);
    for (Button* button : {m_finish, m_stop})
        button->setVisible(isDonating);
    m_finish->setEnabled(m_volunteer.canFinish());
}

void DonatePage::showProblem() {
    const donation::Donor& donor = m_volunteer.donor();
    const fishnet::Stoppage stoppage = donor.stoppage().value_or(fishnet::Stoppage());
    const bool hasBetterKey = m_isEnrolling && m_volunteer.keyCheck().state() == donation::KeyCheck::State::Accepted;
    const QString problem = VolunteerWords::problem(m_volunteer);
    const bool isMended =
        hasBetterKey && stoppage.kind == fishnet::Stoppage::Kind::Key && problem == Format::sentence(stoppage.message);
    if (problem.isEmpty() || isMended)
        m_notice->say(Format::words(donor.setback()), Tone::Warning);
    else
        m_notice->say(problem, VolunteerWords::tone(m_volunteer));
}

void DonatePage::showDownload() {
    constexpr int steps = 1000;
    const std::optional<supply::Progress>& download = m_volunteer.donor().download();
    m_download->setVisible(download.has_value());
    if (!download)
        return;

    const QString share = tr("%1 of %2").arg(Format::bytes(download->received), Format::bytes(download->total));
    m_download->setTitle(tr("Downloading"), Format::dotted({Format::text(download->file), share}));
    m_downloadBar->setMaximum(steps);
    m_downloadBar->setValue(static_cast<int>(download->received * steps / std::max<std::int64_t>(download->total, 1)));
}

} // namespace shoal::ui
