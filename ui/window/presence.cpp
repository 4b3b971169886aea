#include "ui/window/presence.h"

#include "ui/donate/volunteer_words.h"

#include <QApplication>

namespace shoal::ui {

Presence::Presence(MainWindow& window, Backing& backing)
    : m_window(window), m_backing(backing), m_tray(backing.volunteer) {
    connect(&window, &MainWindow::closed, this, &Presence::takeClosing);
    connect(&window, &MainWindow::quitAsked, this, &Presence::quit);
    connect(&m_tray, &Tray::quitAsked, this, &Presence::quit);
    connect(&m_tray, &Tray::lost, &window, &QWidget::show);
    connect(&m_tray, &Tray::windowAsked, this, [this] {
        m_window.showDonatePage();
        raiseWindow();
    });
    connect(&backing.volunteer, &Volunteer::needed, this, &Presence::callVolunteer);
}

void Presence::carryOut(const Launch& launch) {
    if (launch.donates)
        m_window.showDonatePage();
    watch(launch);
    if (launch.staysInTray && !m_backing.offers.isFirstRun())
        m_tray.appear();
    if (!launch.staysInTray || !m_tray.isInSight())
        raiseWindow();
    if (launch.donates)
        m_backing.volunteer.resume();
}

void Presence::watch(const Launch& launch) {
    studio::Viewer& viewer = m_backing.viewer;
    studio::Organiser& organiser = m_backing.organiser;
    if (launch.playsDemo && organiser.phase() == studio::Organiser::Phase::Idle) {
        organiser.startDemo();
        // The demo replaces what is watched, so the sources wait until it has begun, or has failed to.
        auto* wait = new QObject(this);
        const auto addSources = [&viewer, &organiser, wait, sources = launch.sources] {
            organiser.disconnect(wait);
            wait->deleteLater();
            std::ranges::for_each(sources, std::bind_front(&studio::Viewer::add, &viewer));
        };
        connect(&organiser, &studio::Organiser::began, wait, addSources);
        connect(&organiser, &studio::Organiser::changed, wait, [&organiser, addSources] {
            if (organiser.phase() == studio::Organiser::Phase::Idle)
                addSources();
        });
    } else if (!launch.sources.isEmpty()) {
        viewer.watch(launch.sources);
    }
    std::ranges::for_each(launch.addresses, std::bind_front(&studio::Viewer::listen, &viewer));
    if (!launch.sources.isEmpty() || launch.playsDemo || (!launch.addresses.isEmpty() && !launch.donates))
        m_window.showWatchPage();
}

void Presence::raiseWindow() {
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.show();
    m_window.raise();
    m_window.activateWindow();
}

void Presence::takeClosing() {
    m_backing.organiser.stop();
    if (m_tray.isInSight() && m_backing.volunteer.isDonating())
        return;
    m_backing.volunteer.stop();
    emit ended();
}

void Presence::quit() {
    m_tray.hide();
    if (m_window.isVisible())
        m_window.close();
    else
        takeClosing();
}

void Presence::callVolunteer() {
    const QString problem = VolunteerWords::problem(m_backing.volunteer);
    if (problem.isEmpty() || (m_window.isActiveWindow() && m_window.showsDonatePage()))
        return;
    m_tray.notify(tr("Shoal cannot donate"), problem);
    QApplication::alert(&m_window);
}

} // namespace shoal::ui
