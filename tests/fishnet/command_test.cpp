#include "core/base/files.h"
#include "tests/fishnet/rig.h"
#include "tests/support/places.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace shoal::fishnet {
namespace {

/// `shoal-cli work` as a shell would start it: in a process group of its own, and bound by file permissions.
class WorkCommand {
public:
    void start(const QString& engine, const QStringList& flags = {}) {
        m_process.setWorkingDirectory(folder.path());
        m_process.setChildProcessModifier([] {
            setpgid(0, 0);
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        });
        const QString ini =
            QString("[Fishnet]\nkey = %1\ncores = 1\nmemory = 16\nCpuPriority = normal\n").arg(FishnetServer::key);
        QVERIFY(writeAtomically(folder.filePath("fishnet.ini"), ini.toStdString()));
        const QString endpoint = QString::fromStdString(server.endpoint());
        m_process.start(testing::inBuild("bin/shoal-cli"),
                        QStringList{"work", "--endpoint", endpoint, "--stockfish-command", engine} + flags);
    }

    WorkCommand() = default;
    ~WorkCommand() {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Signals the whole group, as a terminal does.
    bool signal(int number) const {
        return m_process.processId() > 0 && ::kill(-static_cast<pid_t>(m_process.processId()), number) == 0;
    }

    /// Waits for the end. A death by signal, or no end, is -1.
    int exitStatus() const {
        const bool ended = eventually([this] { return m_process.state() == QProcess::NotRunning; });
        return ended && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    QString log() { return m_log += m_process.readAllStandardError(); }

    FishnetServer server;
    QTemporaryDir folder;

private:
    QProcess m_process;
    QByteArray m_log;
};

bool isSearching(const ScriptedEngine& script) {
    return eventually([&] { return !script.heard("go movetime").isEmpty(); });
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void ctrlCSparesTheEnginesAndFinishesTheJob() {
        const ScriptedEngine script({{"go movetime", {"think", "usual"}}});
        WorkCommand work;
        work.server.queue(analysisJob("a", "e2e4 e7e5"));
        work.start(script.program(), {"--threads", "3", "-o", "Hash", "2"});
        QVERIFY(isSearching(script) && work.signal(SIGINT));
        QVERIFY(eventually([&] { return work.log().contains("Finishing 1 job in hand"); }));
        script.release();
        QCOMPARE(work.exitStatus(), 0);
        QCOMPARE(work.server.analysis("a").size(), 3);
        QCOMPARE(script.processes().size(), 1);
        QCOMPARE(script.heard("setoption name Hash").last(), "setoption name Hash value 2");
        SHOAL_CONTAINS(work.log(), "Threads has no effect");
        SHOAL_CONTAINS(work.log(), "Starting 1 single-threaded engine.");
        SHOAL_CONTAINS(work.log(), "1 game and 0 bot moves, with 3 positions");
        SHOAL_CONTAINS(work.log(), "16 MB of hash, and may take up to 366 MB");
    }

    void theseSignalsHandTheJobBack_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("a second SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void theseSignalsHandTheJobBack() {
        QFETCH(int, number);
        const ScriptedEngine script({{"go movetime", {"hang"}}});
        WorkCommand work;
        work.server.queue(analysisJob("a", "e2e4"));
        work.start(script.program());
        QVERIFY(isSearching(script));
        if (number == SIGINT)
            QVERIFY(work.signal(SIGINT) && eventually([&] { return work.log().contains("Finishing"); }));
        QVERIFY(work.signal(number));
        QCOMPARE(work.exitStatus(), 0);
        QCOMPARE(work.server.abortOf("a").value("reason").toString(), "shutdown");
        QVERIFY(!testing::isRunning(script.processes().at(0)));
    }

    void noEngineOutlivesSigkillEvenBehindAShell() {
        const ScriptedEngine script({{"go movetime", {"hang"}}});
        WorkCommand work;
        work.server.queue(analysisJob("a", "e2e4"));
        work.start(script.program() + "; true");
        QVERIFY(isSearching(script) && testing::isRunning(script.processes().at(0)) && work.signal(SIGKILL));
        QVERIFY(eventually([&] { return !testing::isRunning(script.processes().at(0)); }));
    }

    void aReadOnlyFolderIsOneMessage() {
        WorkCommand work;
        const QTemporaryDir engines;
        QVERIFY(QFile::setPermissions(engines.path(), QFile::ReadOwner | QFile::ExeOwner));
        work.start(fairyStockfish(), {"--engine-dir", engines.path()});
        QCOMPARE(work.exitStatus(), 78);
        QCOMPARE(work.log().count("error: "), 1);
        SHOAL_CONTAINS(work.log(), "cannot write in " + engines.path() + ": Permission denied");
        QVERIFY(work.server.requests().isEmpty());
    }

    void anEngineForAnotherProcessorIsOneMessage() {
        const ScriptedEngine script({{"start", {"raise 4"}}});
        WorkCommand work;
        work.start(script.program());
        QCOMPARE(work.exitStatus(), 78);
        QCOMPARE(work.log().count("error: "), 1);
        SHOAL_CONTAINS(work.log(), script.program() + ": the engine died of an illegal instruction");
        QVERIFY(work.server.requests().isEmpty());
    }

    void aBrokenNetworkIsNamedOnce() {
        const QString network = "nn-0123456789ab.nnue";
        const ScriptedEngine script({{"go", {"say info string ERROR: no network", "exit 1"}, network}});
        WorkCommand work;
        QVERIFY(writeAtomically(work.folder.filePath(network), "wei"));
        work.server.queue(moveJob("m"));
        work.server.queue(analysisJob("a", "e2e4"));
        work.start(script.program());
        QVERIFY(eventually([&] { return work.server.isSettled("a"); }) && work.signal(SIGINT));
        QCOMPARE(work.exitStatus(), 0);
        QCOMPARE(work.log().count(network), 1);
    }

    void aMissingKeyIsNotCalledAWrongOne() {
        WorkCommand work;
        work.start(fairyStockfish(), {"--no-conf"});
        QCOMPARE(work.exitStatus(), 78);
        SHOAL_CONTAINS(work.log(), "needs a key");
    }

    void aWrongKeyEndsWithTheCauseAndIsNeverShown() {
        WorkCommand work;
        QVERIFY(writeAtomically(work.folder.filePath("key"), "Wrong123\n"));
        work.start(fairyStockfish(), {"-vvv", "--key-file", "key"});
        QCOMPARE(work.exitStatus(), 78);
        QCOMPARE(work.server.requests().at(0).body["fishnet"]["apikey"].toString(), "Wrong123");
        SHOAL_CONTAINS(work.log(), "refused the key");
        SHOAL_CONTAINS(work.log(), "Put another key into key.");
        QVERIFY(!work.log().contains("Wrong123"));
    }

    void anotherKeyIsToBeSavedInTheFileThatWasNamed() {
        WorkCommand work;
        QVERIFY(writeAtomically(work.folder.filePath("my own.ini"), "[Fishnet]\nKey = Wrong123\n"));
        work.start(fairyStockfish(), {"--conf", "my own.ini"});
        QCOMPARE(work.exitStatus(), 78);
        SHOAL_CONTAINS(work.log(), "work configure --conf 'my own.ini'");
    }

    void aFilesKeyGoesOnlyToThatFilesServer() {
        WorkCommand work;
        QVERIFY(writeAtomically(work.folder.filePath("other.ini"),
                                "[Fishnet]\nKey = Other123\nEndpoint = https://other.example/fishnet/\n"));
        work.start(fairyStockfish(), {"--conf", "other.ini", "--cores", "1"});
        QCOMPARE(work.exitStatus(), 78);
        QCOMPARE(work.server.requests().at(0).body["fishnet"]["apikey"].toString(), "");
        SHOAL_CONTAINS(work.log(), "other.ini is for another server");
    }

    void nothingThatAServerSaysControlsTheTerminal() {
        const QString escape = "\x1b]0;title\a\r\n\u009b2J";
        WorkCommand work;
        work.server.script("acquire", FishnetServer::Reply::json(202, with(moveJob("a"), {{"variant", escape}})));
        work.server.script("acquire", FishnetServer::Reply::json(426, {{"error", "old" + escape}}));
        work.start(fairyStockfish(), {"-vvv"});
        QCOMPARE(work.exitStatus(), 70);
        QCOMPARE(work.log().count("]0;title    2"), 2);
        QVERIFY(!work.log().contains(QRegularExpression(R"([\x00-\x09\x0b-\x1f\x7f-\x9f])")));
    }

    void anUpgradeDemandHasItsOwnStatus() {
        WorkCommand work;
        work.server.script("acquire", FishnetServer::Reply::json(426, {{"error", "too old"}}));
        work.start(fairyStockfish());
        QCOMPARE(work.exitStatus(), 70);
        SHOAL_CONTAINS(work.log(), "too old");
    }
};

SHOAL_SUITE(CommandTest);

} // namespace shoal::fishnet

#include "command_test.moc"
