#pragma once

#include <QDateTime>
#include <QSslServer>
#include <QTemporaryDir>

#include <deque>
#include <map>

namespace shoal::testing {

/// GitHub's releases on a loopback port, over TLS with a certificate that it makes for itself.
///
/// As on GitHub, the REST API describes a release, and a file's address redirects to a store that serves ranges.
class ReleaseServer {
public:
    struct File {
        QString name;
        QByteArray bytes;
        /// GitHub has none for an old upload.
        bool hasDigest = true;
        /// What the API says instead of the truth.
        QVariantMap claims;
    };

    /// What goes wrong with one download.
    struct Mishap {
        /// The connection is closed after so many bytes of the body, or with `stalls` left open.
        std::optional<qsizetype> cutAfter;
        bool stalls = false;
        bool ignoresRange = false;
        /// Instead of the file.
        QByteArray rawReply;
    };

    struct Download {
        QString name;
        /// The first byte asked for.
        qsizetype from = 0;
    };

    ReleaseServer();

    /// For the settings `EngineUrl`, `NetworksUrl` and `CaFile`.
    std::string engineUrl() const { return (origin() + "/repos/engine/releases/latest").toStdString(); }
    std::string networksUrl() const { return (origin() + "/repos/networks/releases/tags/networks").toStdString(); }
    std::string caFile() const { return m_folder.filePath("certificate.pem").toStdString(); }
    QString origin() const { return QString("https://127.0.0.1:%1").arg(m_listener.serverPort()); }

    /// Replaces any file of that name. A network goes into their release, and anything else into the engine's.
    void publish(File file);
    /// As every build that this processor runs: a script that starts the program.
    void publishEngine(const QString& program);
    /// Under the name that its digest gives it, which is returned.
    QString publishNetwork(const QString& stem, const QByteArray& weights);
    static QByteArray scriptFor(const QString& program);

    /// For the next download that no earlier mishap is for.
    void script(Mishap mishap) { m_mishaps.push_back(std::move(mishap)); }
    /// The API then refuses as it does when an address has used up its requests.
    void setRationed(bool isRationed) { m_isRationed = isRationed; }

    int listings() const { return m_listings; }
    const QList<Download>& downloads() const { return m_downloads; }

private:
    struct Upload {
        File file;
        QDateTime time;
    };

    void answer(QTcpSocket& socket, const QString& head);
    QByteArray describeRelease(bool ofNetworks) const;
    void sendFile(QTcpSocket& socket, const File& file, qsizetype from);

    QTemporaryDir m_folder;
    std::map<QString, Upload> m_uploads;
    QDateTime m_clock = QDateTime::currentDateTimeUtc().addDays(-1);
    std::deque<Mishap> m_mishaps;
    bool m_isRationed = false;
    int m_listings = 0;
    QList<Download> m_downloads;
    QSslServer m_listener;
};

} // namespace shoal::testing
