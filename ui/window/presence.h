#pragma once

#include "ui/window/launch.h"
#include "ui/window/main_window.h"
#include "ui/window/tray.h"

namespace shoal::ui {

/// Shoal's place on the desktop: when its window opens, when it lives on in the tray, when it calls, and when it ends.
class Presence : public QObject {
    Q_OBJECT

public:
    Presence(MainWindow& window, Backing& backing);

    Tray& tray() { return m_tray; }
    void carryOut(const Launch& launch);
    void quit();

signals:
    void ended();

private:
    void watch(const Launch& launch);
    void raiseWindow();
    void takeClosing();
    void callVolunteer();

    MainWindow& m_window;
    Backing& m_backing;
    Tray m_tray;
};

} // namespace shoal::ui
