#pragma once

#include <QObject>

namespace shoal {

/// Turns SIGINT, SIGTERM and SIGHUP into Qt signals. A program makes one, in its main thread.
class UnixSignals : public QObject {
    Q_OBJECT

public:
    UnixSignals();
    ~UnixSignals() override;

signals:
    void interrupted();
    void terminated();
};

} // namespace shoal
