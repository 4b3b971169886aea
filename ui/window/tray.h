#pragma once

#include "ui/donate/volunteer_words.h"
#include "ui/parts/throttle.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace shoal::ui {

/// The worker's state and controls in the desktop's tray. It appears when donating first starts.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(Volunteer& volunteer);

    /// For a desktop that Qt cannot ask.
    void setDetector(std::function<bool()> hasTray) { m_hasTray = std::move(hasTray); }
    bool isInSight() const { return isVisible() && m_hasTray(); }
    /// Puts it in the tray, if there is one.
    void appear();
    /// Has the desktop show a notification, on Linux even without a tray. It does not wait.
    void notify(const QString& title, const QString& text);

signals:
    void windowAsked();
    void quitAsked();
    /// The desktop's tray has gone, and with it the way to a closed window.
    void lost();

private:
    void refresh();

    Volunteer& m_volunteer;
    std::function<bool()> m_hasTray = isSystemTrayAvailable;
    QMenu m_menu;
    QAction* m_state;
    QAction* m_start;
    QAction* m_finish;
    QAction* m_stop;
    std::optional<Tone> m_tone;
    Throttle m_refreshing{500ms, [this] { refresh(); }};
    QTimer m_watch;
};

} // namespace shoal::ui
