#pragma once

#include "core/base/time.h"
#include "ui/window/launch.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QLocalServer>

namespace shoal::ui {

/// Keeps to one window for a user's settings. The first start holds a lock that dies with it, and hears the others.
class SoleInstance : public QObject {
    Q_OBJECT

public:
    explicit SoleInstance(const QString& configFolder);

    /// True if a running Shoal has taken the launch over. Otherwise this process is to open a window: because it is
    /// the first, because it reads standard input, or because the first has not answered in time.
    bool handOver(const Launch& launch, Duration patience = 10s);
    /// A start that comes from now on waits for this process to end.
    void stopListening() { m_server.close(); }

signals:
    void launched(const shoal::ui::Launch& launch);

private:
    void listen();
    void hear(QLocalSocket* caller);
    bool tell(const Launch& launch, QDeadlineTimer deadline) const;

    QString m_socket;
    QFile m_lock;
    QLocalServer m_server;
};

} // namespace shoal::ui
