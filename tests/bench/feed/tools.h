#pragma once

#include "core/net/http_client.h"
#include "tests/support/feeds.h"

#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>

namespace shoal::bench {

using Seconds = std::chrono::duration<double>;

/// No figure is printed for work that has failed.
void require(bool holds, std::string_view what);

/// 512 games of 80 to 160 plies on 256 boards, with a `Status` before each move.
testing::Feed crowdedFeed();

/// NDJSON in a folder of its own.
class Recording {
public:
    void add(std::span<const events::Event> events, int times = 1);

    QString path() const { return m_folder.filePath("feed.ndjson"); }
    QString pathBeside(const QString& name) const { return m_folder.filePath(name); }
    std::int64_t events() const { return m_events; }
    double megabytes() const { return static_cast<double>(QFileInfo(path()).size()) / 1e6; }

private:
    QTemporaryDir m_folder;
    std::int64_t m_events = 0;
};

inline Seconds ownCpu() {
    return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

/// Runs shoal-cli to its end.
Seconds cpuOfCommand(const QStringList& arguments);

/// `shoal-cli serve` on a free port.
class HubProcess {
public:
    explicit HubProcess(const QString& record = {});
    ~HubProcess();
    Q_DISABLE_COPY_MOVE(HubProcess)

    quint16 port() const { return m_port; }
    QString address(const QString& scheme) const { return QString("%1://127.0.0.1:%2").arg(scheme).arg(m_port); }
    qint64 process() const { return m_process.processId(); }
    Seconds cpu() const;
    Seconds cpuOf(const std::function<void()>& work) const;

    void post(const QByteArray& lines);
    /// 500 events to a request.
    void post(const Recording& recording);
    void get(const QString& path);

private:
    QProcess m_process;
    quint16 m_port = 0;
    net::HttpClient m_http;
};

/// Viewers that take all that a hub sends, and keep none of it.
class Audience {
public:
    Audience(HubProcess& hub, int viewers);

    /// Posts the lines, and waits until each viewer has had them and all before.
    void receive(const QByteArray& lines = {});
    std::int64_t bytes() const { return m_bytes; }

private:
    HubProcess* m_hub;
    std::vector<QTcpSocket> m_sockets;
    QByteArray m_mark;
    int m_marks = 0;
    std::size_t m_arrived = 0;
    std::int64_t m_bytes = 0;
};

} // namespace shoal::bench
