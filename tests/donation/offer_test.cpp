#include "core/base/files.h"
#include "core/base/private_file.h"
#include "core/base/text.h"
#include "core/donation/key_check.h"
#include "core/donation/key_store.h"
#include "core/donation/offer.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/fishnet_server.h"
#include "tests/support/suite.h"

namespace shoal::donation {

using testing::errorOf;
using testing::FishnetServer;

class OfferTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OfferStore> open() const {
        auto store =
            std::make_unique<OfferStore>(m_home->filePath("config"), m_home->filePath("data"), host::Capacity{8});
        store->fetchKey();
        return store;
    }

    static KeyCheck::State verdictOf(KeyCheck& check, const FishnetServer& server, const char* key) {
        check.start({.key = Secret(key), .endpoint = server.endpoint()});
        testing::eventually([&] { return check.state() != KeyCheck::State::Checking; });
        return check.state();
    }

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { m_home.emplace(); }

    void anAcceptedOfferIsThereNextTime() {
        QVERIFY(open()->isFirstRun());
        Offer offer = open()->load().value();
        QCOMPARE(offer.cores, 7);
        QVERIFY(open()->findsEngine(offer));
        SHOAL_CONTAINS(errorOf(open()->accept(offer)), "needs a key");
        QVERIFY(open()->isFirstRun());

        offer.key = Secret("abcd1234");
        offer.cores = 3;
        offer.memory = 96;
        offer.courtesy = {true, false, fishnet::Hours{{22, 0}, {8, 0}}};
        QCOMPARE(open()->accept(offer).value().engines.hashMegabytes, 32);
        const Offer again = open()->load().value();
        QVERIFY(!open()->isFirstRun() && again.cores == 3 && again.memory == 96 && again.courtesy == offer.courtesy);
        QCOMPARE(again.key.reveal(), "abcd1234");
        QVERIFY(!contains(readFile(open()->file(), 1 << 16).value(), "abcd1234"));
    }

    void withoutAKeychainEachServersKeyIsInAPrivateFile() {
        const QUrl one("http://127.0.0.1:1/fishnet/");
        const QString data = m_home->path();
        QCOMPARE(QCoro::waitFor(saveKey(data, one, Secret("abcd1234"))).value(), KeyPlace::File);
        QCOMPARE(QFile::permissions(keyFileOf(data, one)).toInt() & 0x777, 0x600);
        QCOMPARE(QCoro::waitFor(loadKey(data, one)).reveal(), "abcd1234");
        QVERIFY(QCoro::waitFor(loadKey(data, QUrl("http://127.0.0.1:2/fishnet/"))).empty());
    }

    void anImportKeepsFairyfishnetsFolderAndOptions() {
        const QString path = QDir::home().filePath("fairyfishnet/fishnet.ini");
        QVERIFY(writePrivately(path,
                               "[Fishnet]\nkey = abcd1234\nenginedir = .\ncores = 64\nstockfishcommand = download\n"
                               "[Stockfish]\nmove overhead = 50\n"));
        const auto store = open();
        QDir::setCurrent(m_home->path());
        QCOMPARE(store->findImport().value(), path);
        const fishnet::Settings settings = store->accept(store->import(path).value()).value();
        QCOMPARE(settings.engineDir, QDir::home().filePath("fairyfishnet"));
        QCOMPARE(settings.cores, 8);
        QCOMPARE(open()->load().value().key.reveal(), "abcd1234");
        QCOMPARE(open()->load().value().others.engineOptions.at(0).value, "50");
        QDir::setCurrent(QDir::homePath());
    }

    void aFaultInTheFileIsNamed() {
        QVERIFY(writePrivately(open()->file(), "[Fishnet]\nHours = night\n"));
        SHOAL_CONTAINS(errorOf(open()->load()), "fishnet.ini: the hours are");
    }

    void theServerJudgesTheKey() {
        using enum KeyCheck::State;
        FishnetServer server;
        KeyCheck check;
        QCOMPARE(verdictOf(check, server, FishnetServer::key), Accepted);
        QCOMPARE(verdictOf(check, server, "Wrong123"), Refused);
        SHOAL_CONTAINS(check.problem(), "refused the key");
        QCOMPARE(verdictOf(check, server, "../acquire"), Refused);
        QCOMPARE(server.requests().size(), 2);
        server.script("key", {.status = 503});
        QCOMPARE(verdictOf(check, server, "Wrong123"), Unknown);
        SHOAL_CONTAINS(check.problem(), "503");
    }

    void onlyTheLatestCheckCounts() {
        FishnetServer server;
        server.script("key", FishnetServer::Reply::ignored());
        KeyCheck check;
        check.start({.key = Secret("Wrong123"), .endpoint = server.endpoint()});
        QVERIFY(testing::eventually([&] { return !server.requests().isEmpty(); }));
        QCOMPARE(verdictOf(check, server, FishnetServer::key), KeyCheck::State::Accepted);
        check.start({.key = Secret("Wrong123"), .endpoint = server.endpoint()});
    }
};

SHOAL_SUITE(OfferTest);

} // namespace shoal::donation

#include "offer_test.moc"
