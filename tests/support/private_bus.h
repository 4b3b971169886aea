#pragma once

#include "core/base/files.h"
#include "core/base/format.h"

#include <QProcess>
#include <QTemporaryDir>

namespace shoal::testing {

/// A D-Bus of the test's own. Make it before anything connects to the bus that it stands for.
class PrivateBus {
public:
    /// The variable is DBUS_SESSION_BUS_ADDRESS or DBUS_SYSTEM_BUS_ADDRESS.
    explicit PrivateBus(const char* variable) {
        const QString config = m_folder.filePath("bus.conf");
        std::ignore = writeAtomically(config, fmt::format(R"(<busconfig><listen>unix:dir={}</listen>
            <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
            </busconfig>)",
                                                          m_folder.path()));
        m_daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", config});
        if (!m_daemon.waitForReadyRead(60'000))
            qFatal("dbus-daemon does not start: %s", m_daemon.readAllStandardError().constData());
        m_address = m_daemon.readLine().trimmed();
        qputenv(variable, m_address);
    }

    ~PrivateBus() {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

    QString address() const { return m_address; }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QByteArray m_address;
};

} // namespace shoal::testing
