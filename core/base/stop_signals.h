#pragma once

#include <QObject>

namespace shoal {

/// Turns the system's requests to stop into Qt signals. A program makes one, in its main thread.
class StopSignals : public QObject {
    Q_OBJECT

public:
    StopSignals();
    ~StopSignals() override;

    /// From now on Ctrl-Z only asks, and it is `suspend` that stands still. Windows has neither.
    static void deferSuspension();
    static void suspend();

signals:
    /// Ctrl-C.
    void interrupted();
    /// SIGTERM and SIGHUP. On Windows, Ctrl-Break and the closing of the console.
    void terminated();
    void suspensionAsked();
    /// After `suspend`, or in its place if the user has changed their mind.
    void continued();
};

} // namespace shoal
