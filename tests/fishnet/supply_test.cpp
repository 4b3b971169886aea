#include "core/base/files.h"
#include "core/fishnet/networks.h"
#include "core/supply/builds.h"
#include "tests/fishnet/rig.h"
#include "tests/support/release_server.h"
#include "tests/support/suite.h"

namespace shoal::fishnet {
namespace {

using testing::ReleaseServer;

struct SuppliedRig : Rig {
    explicit SuppliedRig(const ReleaseServer& releases, const QString& engine = {})
        : Rig(engine.isEmpty() ? "none" : engine) {
        settings.certificates = net::readCertificates(QString::fromStdString(releases.caFile())).value();
        settings.engineRelease = QString::fromStdString(engine.isEmpty() ? releases.engineUrl() : "");
        settings.networkRelease = QString::fromStdString(engine.isEmpty() ? "" : releases.networksUrl());
        settings.timings.firstDownloadRetry = 5ms;
        settings.timings.update = 20ms;
    }

    QString engineName() const { return server.requests().last().body["stockfish"]["name"].toString(); }
    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files); }
};

QStringList builds() {
    QStringList names;
    for (const std::string& name : supply::buildsFor(host::Processor::ofThisComputer()))
        names << QString::fromStdString(name);
    return names;
}

/// Hides the installed Fairy-Stockfish behind one that is unfit.
class NoInstalledEngine {
public:
    NoInstalledEngine() {
        QFile::link("/bin/false", m_folder.filePath("fairy-stockfish"));
        qputenv("PATH", m_folder.path().toLocal8Bit() + ':' + m_path);
    }
    ~NoInstalledEngine() { qputenv("PATH", m_path); }

private:
    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace

class SupplyTest : public QObject {
    Q_OBJECT

    static bool listsAgain(const ReleaseServer& releases) {
        return eventually([&, before = releases.listings()] { return releases.listings() > before + 2; });
    }

private slots:
    void anEmptyFolderGetsTheBestBuildOnce() {
        ReleaseServer releases;
        releases.publishEngine(fairyStockfish());
        SuppliedRig rig(releases);
        QVERIFY(rig.settles(moveJob("m")) && listsAgain(releases));
        QVERIFY(!rig.server.bestMove("m").isEmpty());
        QCOMPARE(rig.files(), builds().mid(0, 1));
        QCOMPARE(releases.downloads().size(), 1);
    }

    void aBuildThatDoesNotStartMakesWayForTheNext() {
        if (builds().size() < 2)
            QSKIP("This processor has only one build.");
        const ScriptedEngine illegal({{"start", {"raise 4"}}});
        const ScriptedEngine good;
        ReleaseServer releases;
        releases.publishEngine(good.program());
        releases.publish({builds()[0], ReleaseServer::scriptFor(illegal.program())});
        SuppliedRig rig(releases);
        QVERIFY(rig.settles(moveJob("m")) && listsAgain(releases));
        QCOMPARE(rig.files(), builds().mid(1, 1));
        QCOMPARE(illegal.processes().size(), 1);
    }

    void aNewEngineTakesOverBetweenJobs() {
        const ScriptedEngine older({{"go movetime", {"think", "usual"}}});
        const ScriptedEngine newer;
        ReleaseServer releases;
        releases.publishEngine(older.program());
        SuppliedRig rig(releases);
        rig.server.queue(analysisJob("before", "e2e4 e7e5"));
        rig.worker();
        QVERIFY(eventually([&] { return !older.heard("go movetime").isEmpty(); }));

        releases.publishEngine(newer.program());
        QVERIFY(eventually([&] { return !newer.heard("go").isEmpty(); }) && listsAgain(releases));
        older.release();
        QVERIFY(rig.settles("before") && rig.settles(analysisJob("after", "e2e4")));
        QCOMPARE(older.heard("go movetime").size(), 3);
        QCOMPARE(newer.heard("go movetime").size(), 2);
        QVERIFY(std::ranges::none_of(older.processes(), testing::isRunning));
    }

    void aFailedUpdateLeavesTheWorkingEngine() {
        const ScriptedEngine working;
        const ScriptedEngine broken({{"go", {"exit 1"}}});
        ReleaseServer releases;
        releases.publishEngine(working.program());
        SuppliedRig rig(releases);
        QVERIFY(rig.settles(moveJob("a")));
        releases.publishEngine(broken.program());
        QVERIFY(listsAgain(releases) && rig.settles(moveJob("b")));
        QVERIFY(!broken.processes().isEmpty() && !rig.server.bestMove("b").isEmpty());
        QCOMPARE(rig.files(), builds().mid(0, 1));
        SHOAL_CONTAINS(readFile(rig.folder.filePath(builds()[0]), 1000).value(), working.program());
    }

    void theEngineInTheFolderNeedsNoNetwork() {
        const ScriptedEngine script;
        ReleaseServer releases;
        releases.setRationed(true);
        SuppliedRig rig(releases);
        const QString path = rig.folder.filePath(builds().last());
        QVERIFY(writeAtomically(path, ReleaseServer::scriptFor(script.program()).toStdString()));
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(rig.settles(moveJob("m")));
        QCOMPARE(rig.engineName(), "Scripted");
    }

    void anInstalledEngineServesUntilTheDownloadWorks() {
        const ScriptedEngine script;
        ReleaseServer releases;
        releases.publishEngine(script.program());
        releases.setRationed(true);
        SuppliedRig rig(releases);
        QVERIFY(rig.settles(moveJob("m")));
        SHOAL_CONTAINS(rig.engineName(), "Fairy-Stockfish");
        releases.setRationed(false);
        QVERIFY(eventually([&] { return rig.engineName() == "Scripted"; }));
    }

    void withNoEngineItSaysWhyAndKeepsTrying() {
        const NoInstalledEngine hidden;
        const ScriptedEngine script;
        ReleaseServer releases;
        releases.publishEngine(script.program());
        releases.setRationed(true);
        SuppliedRig rig(releases);
        rig.worker();
        QVERIFY(listsAgain(releases));
        SHOAL_CONTAINS(rig.told<events::WorkerStatus>().back().problem, "used up its requests");
        QVERIFY(rig.server.requests().isEmpty());
        releases.setRationed(false);
        QVERIFY(rig.settles(moveJob("m")));
    }

    void aReleaseWithNoFitBuildIsOneMessage() {
        const NoInstalledEngine hidden;
        ReleaseServer releases;
        releases.publishEngine("/bin/false");
        SuppliedRig rig(releases);
        SHOAL_CONTAINS(errorOf(rig.end().value()), "is of no use here: the engine exited with status 1");
        QVERIFY(rig.files().isEmpty());
    }

    void stoppingDuringATrialInstallsNothing() {
        const ScriptedEngine script({{"go", {"hang"}}});
        ReleaseServer releases;
        releases.publishEngine(script.program());
        SuppliedRig rig(releases);
        rig.worker();
        QVERIFY(eventually([&] { return !script.heard("go").isEmpty(); }));
        rig.worker().stop();
        QVERIFY(rig.end().value());
        QVERIFY(rig.files().isEmpty());
    }

    void aVariantGetsItsNetworkWhileJobsGoOn() {
        const ScriptedEngine script;
        ReleaseServer releases;
        releases.publishNetwork("atomic", "other weights");
        const QString first = releases.publishNetwork("nn", "weights");
        SuppliedRig rig(releases, script.program());
        QVERIFY(rig.settles(moveJob("a")) && eventually([&] { return rig.files() == QStringList{first}; }));
        QVERIFY(rig.settles(moveJob("b")));
        QCOMPARE(script.heard("setoption name EvalFile").last(), "setoption name EvalFile value " + first);

        const QString second = releases.publishNetwork("nn", "better weights");
        for (int job = 0; !rig.files().contains(second); ++job)
            QVERIFY(rig.settles(moveJob(QString::number(job))));
        QCOMPARE(releases.downloads().size(), 2);

        const QString third = releases.publishNetwork("nn", "the best weights");
        for (int job = 0; !rig.files().contains(third); ++job)
            QVERIFY(rig.settles(moveJob("later" + QString::number(job))));
        QCOMPARE(networksIn(rig.folder.path()).size(), 2U);
    }

    void noJobWaitsForANetwork() {
        const ScriptedEngine script;
        ReleaseServer releases;
        releases.publishNetwork("nn", "weights");
        releases.script({.cutAfter = 3, .stalls = true});
        SuppliedRig rig(releases, script.program());
        QVERIFY(rig.settles(moveJob("a")) && eventually([&] { return !releases.downloads().isEmpty(); }));
        QVERIFY(rig.settles(moveJob("b")));
        QVERIFY(networksIn(rig.folder.path()).empty());
    }

    void aNetworkThatDoesNotLoadIsNeitherInstalledNorFetchedAgain() {
        const ScriptedEngine script({{"go", {"say info string ERROR: no network", "exit 1"}, ".part"}});
        ReleaseServer releases;
        releases.publishNetwork("nn", "weights");
        SuppliedRig rig(releases, script.program());
        for (int job = 0; releases.listings() < 4; ++job)
            QVERIFY(rig.settles(moveJob(QString::number(job))));
        QCOMPARE(script.processes().size(), 2);
        QCOMPARE(releases.downloads().size(), 1);
        QVERIFY(rig.files().isEmpty() && rig.server.requests("abort").isEmpty());
    }
};

SHOAL_SUITE(SupplyTest);

} // namespace shoal::fishnet

#include "supply_test.moc"
