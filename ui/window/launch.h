#pragma once

#include <QStringList>

namespace shoal::ui {

/// What a start of the program asks of the window, be that its own or one that was open already.
struct Launch {
    QStringList sources;
    /// Where to take feeds.
    QStringList addresses;
    bool playsDemo = false;
    bool donates = false;
    /// The window stays closed, where there is a tray.
    bool staysInTray = false;

    bool operator==(const Launch&) const = default;
};

} // namespace shoal::ui
