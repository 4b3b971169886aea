#include "core/base/files.h"
#include "core/supply/downloader.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/release_server.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace shoal::supply {
namespace {

using testing::errorOf;
using testing::ReleaseServer;

QByteArray noise(qsizetype size, quint32 seed = 1) {
    QRandomGenerator random(seed);
    QByteArray bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    return bytes;
}

struct Depot {
    std::unique_ptr<Downloader> newDownloader() {
        return std::make_unique<Downloader>(folder.path(),
                                            net::readCertificates(QString::fromStdString(server.caFile())).value(),
                                            [this](const std::optional<Progress>& it) { progress.push_back(it); });
    }

    Result<Release> list() { return QCoro::waitFor(newDownloader()->list(QString::fromStdString(server.engineUrl()))); }

    Result<> install(qint64 limit = 1 << 30) {
        const Asset asset = list().value().at(0);
        return QCoro::waitFor(newDownloader()->fetch(asset, limit)).and_then(&Delivery::install);
    }

    QByteArray installed() const {
        return QByteArray::fromStdString(readFile(folder.filePath("file"), 1 << 24).value_or(""));
    }

    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }

    QList<qsizetype> starts() const {
        QList<qsizetype> firstBytes;
        for (const ReleaseServer::Download& download : server.downloads())
            firstBytes << download.from;
        return firstBytes;
    }

    ReleaseServer server;
    QTemporaryDir folder;
    std::vector<std::optional<Progress>> progress;
};

QByteArray redirectTo(const QString& address) {
    return "HTTP/1.1 302 Found\r\nContent-Length: 0\r\nLocation: " + address.toUtf8() + "\r\n\r\n";
}

} // namespace

class DownloaderTest : public QObject {
    Q_OBJECT

    /// Stops a download after 1000 bytes, as the end of a run would.
    static void interrupt(Depot& depot) {
        depot.server.script({.cutAfter = 1000, .stalls = true});
        const auto downloader = depot.newDownloader();
        auto fetching = downloader->fetch(depot.list().value().at(0), 1 << 30);
        QVERIFY(testing::eventually([&] { return depot.progress.back().value().received == 1000; }));
        SHOAL_CONTAINS(errorOf(depot.install()), "another worker is downloading it");
        downloader->stop();
        QVERIFY(!QCoro::waitFor(fetching));
    }

private slots:
    void aFileLargerThanAnyReplyArrivesWholeWithProgress() {
        Depot depot;
        const QByteArray bytes = noise(9 << 20);
        depot.server.publish({"file", bytes});
        QCOMPARE(errorOf(depot.install()), "");
        QVERIFY(depot.installed() == bytes);
        QCOMPARE(depot.files(), QStringList{"file"});
        QCOMPARE(depot.progress.front().value().received, 0);
        QCOMPARE(depot.progress.rbegin()[1].value().received, bytes.size());
        QVERIFY(!depot.progress.back());
    }

    void aBrokenConnectionIsResumed() {
        Depot depot;
        depot.server.publish({"file", noise(5000)});
        depot.server.script({.cutAfter = 1000});
        depot.server.script({.cutAfter = 1500});
        QCOMPARE(errorOf(depot.install()), "");
        QCOMPARE(depot.starts(), (QList<qsizetype>{0, 1000, 2500}));
        QVERIFY(depot.installed() == noise(5000));
    }

    void aLaterRunGoesOn_data() {
        QTest::addColumn<bool>("ignoresRange");
        QTest::newRow("with a range") << false;
        QTest::newRow("from a server that ignores it") << true;
    }

    void aLaterRunGoesOn() {
        QFETCH(bool, ignoresRange);
        Depot depot;
        depot.server.publish({"file", noise(5000)});
        interrupt(depot);
        depot.server.script({.ignoresRange = ignoresRange});
        QCOMPARE(errorOf(depot.install()), "");
        QCOMPARE(depot.starts(), (QList<qsizetype>{0, 1000}));
        QVERIFY(depot.installed() == noise(5000));
    }

    void twoUploadsAreNeverJoined() {
        Depot depot;
        depot.server.publish({.name = "file", .bytes = noise(5000), .hasDigest = false});
        interrupt(depot);
        depot.server.publish({.name = "file", .bytes = noise(5000, 2), .hasDigest = false});
        QCOMPARE(errorOf(depot.install()), "");
        QVERIFY(depot.installed() == noise(5000, 2));
        QCOMPARE(depot.files(), QStringList{"file"});
    }

    void aFailureLeavesTheOldFile_data() {
        QTest::addColumn<QVariantMap>("claims");
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QVariantMap& claims, const QByteArray& reply = {}) {
            QTest::newRow(cause) << claims << reply << cause;
        };
        row("does not match its published digest", {{"digest", "sha256:" + QString(64, '0')}});
        row("larger than its published size", {{"size", 4999}});
        row("smaller than its published size", {{"size", 5001}});
        row("larger than the limit of 1024 MB", {{"size", qint64{1} << 31}});
        row("not https", {{"browser_download_url", "http://127.0.0.1:1/file"}});
        row("address that is not https", {}, redirectTo("http://127.0.0.1:1/file"));
        row("is not https", {}, redirectTo("file:///no/such/file"));
        row("HTTP status 503", {}, "HTTP/1.1 503 Away\r\nContent-Length: 4\r\n\r\naway");
        row("another part of it", {},
            "HTTP/1.1 206 Part\r\nContent-Range: bytes 7-8/5000\r\nContent-Length: 2\r\n\r\nab");
    }

    void aFailureLeavesTheOldFile() {
        QFETCH(QVariantMap, claims);
        QFETCH(QByteArray, reply);
        QFETCH(QString, cause);
        Depot depot;
        QVERIFY(writeAtomically(depot.folder.filePath("file"), "old"));
        depot.server.publish({.name = "file", .bytes = noise(5000), .claims = claims});
        depot.server.script({.rawReply = reply});
        SHOAL_CONTAINS(errorOf(depot.install()), cause);
        QCOMPARE(depot.installed(), "old");

        depot.server.publish({"file", noise(5000)});
        QCOMPARE(errorOf(depot.install()), "");
        QCOMPARE(depot.files(), QStringList{"file"});
    }

    void redirectsEnd() {
        Depot depot;
        depot.server.publish({"file", "bytes"});
        for (int count = 0; count < 10; ++count)
            depot.server.script({.rawReply = redirectTo("/store/file")});
        SHOAL_CONTAINS(errorOf(depot.install()), "redirected more than 5 times");
    }

    void aStrangersCertificateIsRefused() {
        Depot depot;
        const ReleaseServer stranger;
        const QUrl url(QString::fromStdString(stranger.engineUrl()));
        SHOAL_CONTAINS(errorOf(QCoro::waitFor(depot.newDownloader()->list(url))), "SSL handshake failed");
        QCOMPARE(stranger.listings(), 0);
    }

    void theRateLimitIsNamed() {
        Depot depot;
        depot.server.setRationed(true);
        SHOAL_CONTAINS(errorOf(depot.list()), "used up its requests for the hour");
    }

    void aFileIsHeldOnlyInItsPublishedEdition() {
        Depot depot;
        const auto holds = [&] { return QCoro::waitFor(depot.newDownloader()->holds(depot.list().value().at(0))); };
        depot.server.publish({"file", "one"});
        QVERIFY(!holds() && depot.install() && holds());
        depot.server.publish({"file", "two"});
        QVERIFY(!holds());
        depot.server.publish({.name = "file", .bytes = "two", .hasDigest = false});
        QVERIFY(holds());
        depot.server.publish({"file", "two", false, {{"updated_at", "2999-01-01T00:00:00Z"}}});
        QVERIFY(!holds());
    }
};

SHOAL_SUITE(DownloaderTest);

} // namespace shoal::supply

#include "downloader_test.moc"
