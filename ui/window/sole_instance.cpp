#include "ui/window/sole_instance.h"

#include "core/host/file_lock.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace shoal::ui {
namespace {

constexpr qint64 mostLaunchBytes = 4 << 20;

QByteArray launchLine(Launch launch) {
    // The first start may have been in another folder.
    for (QString& source : launch.sources) {
        if (QFileInfo::exists(source))
            source = QFileInfo(source).absoluteFilePath();
    }
    const QJsonObject object{{"sources", QJsonArray::fromStringList(launch.sources)},
                             {"listen", QJsonArray::fromStringList(launch.addresses)},
                             {"demo", launch.playsDemo},
                             {"donate", launch.donates},
                             {"tray", launch.staysInTray}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Launch launchIn(const QByteArray& line) {
    const QVariantMap map = QJsonDocument::fromJson(line).object().toVariantMap();
    return {.sources = map["sources"].toStringList(),
            .addresses = map["listen"].toStringList(),
            .playsDemo = map["demo"].toBool(),
            .donates = map["donate"].toBool(),
            .staysInTray = map["tray"].toBool()};
}

} // namespace

SoleInstance::SoleInstance(const QString& configFolder)
    : m_socket(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/shoal-" +
               QCryptographicHash::hash(configFolder.toUtf8(), QCryptographicHash::Sha256).toHex().left(8)),
      m_lock(m_socket + ".lock") {
    connect(&m_server, &QLocalServer::newConnection, this, [this] { hear(m_server.nextPendingConnection()); });
}

bool SoleInstance::handOver(const Launch& launch, Duration patience) {
    constexpr unsigned long millisecondsBetweenTries = 50;
    if (!m_lock.open(QIODevice::WriteOnly))
        return false;
    // The holder of the lock may not be listening yet, or may be on its way out.
    for (const QDeadlineTimer deadline(patience); !host::tryLock(m_lock); QThread::msleep(millisecondsBetweenTries)) {
        if (deadline.hasExpired() || launch.sources.contains("-"))
            return false;
        if (tell(launch, deadline))
            return true;
    }
    listen();
    return false;
}

void SoleInstance::listen() {
    QLocalServer::removeServer(m_socket); // A crash leaves it behind.
    if (!m_server.listen(m_socket))
        m_lock.close();
}

void SoleInstance::hear(QLocalSocket* caller) {
    connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
    connect(caller, &QLocalSocket::readyRead, this, [this, caller] {
        if (caller->bytesAvailable() > mostLaunchBytes)
            return caller->abort();
        if (!caller->canReadLine())
            return;
        const Launch launch = launchIn(caller->readLine());
        caller->write("\n");
        // One that has stopped waiting has opened its own window.
        if (caller->flush())
            emit launched(launch);
    });
}

bool SoleInstance::tell(const Launch& launch, QDeadlineTimer deadline) const {
    QLocalSocket first;
    first.connectToServer(m_socket);
    return first.waitForConnected(static_cast<int>(deadline.remainingTime())) && first.write(launchLine(launch)) > 0 &&
           first.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

} // namespace shoal::ui
