#pragma once

#include "tests/support/fishnet_server.h"
#include "tests/ui/desk.h"

namespace shoal::testing {

/// The Donate page of a window in a folder of its own, and a fishnet server on a loopback port.
class DonorDesk {
public:
    DonorDesk() { reopen(); }

    Desk* operator->() const { return m_desk.get(); }
    FishnetServer& server() { return m_server; }
    QString endpoint() const { return QString::fromStdString(m_server.endpoint()); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString savedSettings() const;

    /// As after a restart of the program.
    void reopen();
    /// Saves settings for the server, with these lines added, and reopens.
    void enrol(const QString& lines = QString("Key = ") + FishnetServer::key);
    /// Starts on a job of so many nodes that it stays in hand.
    void startEndlessJob();
    /// Opens the first run's further fields, and names the server.
    void nameServer() const;
    QString figureOf(const QString& card) const;

private:
    QTemporaryDir m_folder;
    FishnetServer m_server;
    std::unique_ptr<Desk> m_desk;
};

} // namespace shoal::testing
