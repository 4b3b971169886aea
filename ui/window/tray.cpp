#include "ui/window/tray.h"

#include "ui/parts/format.h"
#include "ui/parts/painting.h"
#include "ui/theme/icons.h"

namespace shoal::ui {
namespace {

/// Shoal's emblem, with a badge whose sign says the same as its colour.
QIcon trayIconOf(Tone tone) {
    constexpr int side = 64;
    constexpr QRect badge(28, 28, 36, 36);
    constexpr QMargins rim(3, 3, 3, 3);
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    emblem().paint(&painter, picture.rect());
    paintRounded(painter, badge, theme().color(tone), badge.width() / 2.0);
    const char* sign = tone == Tone::Good ? "play-fill" : tone == Tone::Dim ? "pause-fill" : "exclamation-lg";
    iconNamed(sign, &Theme::onAccent).paint(&painter, badge - rim);
    painter.end();
    return picture;
}

} // namespace

Tray::Tray(Volunteer& volunteer) : m_volunteer(volunteer), m_state(m_menu.addAction(QString())) {
    m_state->setEnabled(false);
    m_menu.addAction(tr("Open Shoal"), this, &Tray::windowAsked);
    m_menu.addSeparator();
    m_start = m_menu.addAction(tr("Start donating"), &volunteer, &Volunteer::resume);
    m_finish = m_menu.addAction(tr("Finish, then pause"), &volunteer, &Volunteer::finish);
    m_stop = m_menu.addAction(tr("Stop now"), &volunteer, &Volunteer::stop);
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), this, &Tray::quitAsked);
    setContextMenu(&m_menu);

    connect(this, &Tray::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit windowAsked();
    });
    connect(&volunteer, &Volunteer::started, this, &Tray::appear);
    connect(&volunteer, &Volunteer::changed, this, [this] { m_refreshing.ask(); });
    m_watch.callOnTimeout(this, [this, wasThere = true]() mutable {
        if (const bool isThere = m_hasTray(); std::exchange(wasThere, isThere) && !isThere)
            emit lost();
    });
}

void Tray::appear() {
    if (isVisible() || !m_hasTray())
        return;
    refresh();
    show();
    m_watch.start(5s);
}

void Tray::refresh() {
    const bool isDonating = m_volunteer.isDonating();
    const QString problem = VolunteerWords::problem(m_volunteer);
    m_state->setText(Format::menuText(VolunteerWords::headline(m_volunteer)));
    m_start->setVisible(!isDonating);
    m_finish->setVisible(isDonating);
    m_finish->setEnabled(m_volunteer.canFinish());
    m_stop->setVisible(isDonating);
    // Some trays read markup, and a problem may quote a server.
    const QString state = VolunteerWords::headline(m_volunteer) + '\n' +
                          (problem.isEmpty() ? VolunteerWords::activity(m_volunteer) : problem);
    if (const QString tip = QString(state).replace('<', QChar(u'‹')).replace('&', QChar(u'＆')); tip != toolTip())
        setToolTip(tip);
    if (const Tone tone = VolunteerWords::tone(m_volunteer); std::exchange(m_tone, tone) != tone)
        setIcon(trayIconOf(tone));
}

} // namespace shoal::ui
