#include "core/base/files.h"
#include "core/fishnet/networks.h"
#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

namespace shoal::fishnet {
namespace {

constexpr const char* chessNetwork = "nn-0123456789ab.nnue";

/// For each search of a job: the network, or `classical`.
QStringList evaluationsOf(const ScriptedEngine& script) {
    QStringList evaluations;
    QMap<qint64, QMap<QString, QString>> options;
    for (const ScriptedEngine::Line& line : script.transcript()) {
        QMap<QString, QString>& own = options[line.process];
        if (line.text.startsWith("setoption name "))
            own[line.text.mid(15).section(" value ", 0, 0)] = line.text.section(" value ", 1);
        if (line.text.startsWith("go movetime"))
            evaluations << (own["Use NNUE"] == "false" && own["EvalFile"] == "<empty>" ? "classical" : own["EvalFile"]);
    }
    return evaluations;
}

} // namespace

class NetworksTest : public QObject {
    Q_OBJECT

private slots:
    void aVariantGetsOnlyItsOwnNetwork() {
        const std::vector<std::string> files{"ordamirror-0123456789ab.nnue", "makruk-0123456789ab.nnue", chessNetwork};
        QVERIFY(!networkFor("orda", files));
        QCOMPARE(networkFor("ordamirror", files).value(), files[0]);
        QCOMPARE(networkFor("cambodian", files).value(), files[1]);
        QCOMPARE(networkFor("chess", files).value(), files[2]);
        QCOMPARE(networkFor("placement", files).value(), files[2]);
    }

    void otherFilesAreNoNetworks() {
        const QTemporaryDir folder;
        for (const char* name : {chessNetwork, "nn-0123456789ab.nnue.part", "nn.nnue", "a b-0123456789ab.nnue"})
            QVERIFY(writeAtomically(folder.filePath(name), ""));
        QCOMPARE(networksIn(folder.path()), std::vector<std::string>{chessNetwork});
    }

    void onlyShoalsOwnSupersededNetworksAreDeleted() {
        const QTemporaryDir folder;
        auto make = [&, age = 100](const QString& name) mutable {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) &&
                   file.setFileTime(QDateTime::currentDateTime().addDays(-age--), QFile::FileModificationTime);
        };
        QVERIFY(make("orda-aaaaaaaaaaaa.nnue") && make("orda-bbbbbbbbbbbb.nnue.0123.part"));
        for (const char* name : {"ordamirror-000000000000.nnue", "orda-111111111111.nnue", "orda-222222222222.nnue",
                                 "orda-333333333333.nnue"}) {
            QVERIFY(make(name));
            supersedeWith(folder.path(), name);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"orda-222222222222.nnue", "orda-333333333333.nnue", "orda-aaaaaaaaaaaa.nnue",
                              "ordamirror-000000000000.nnue"}));
    }

    void aNetworkIsLoadedAfreshAfterOneThatMayHaveFailed() {
        const ScriptedEngine script;
        Rig rig(script.program());
        QVERIFY(writeAtomically(rig.folder.filePath(chessNetwork), "weights"));
        QVERIFY(writeAtomically(rig.folder.filePath("atomic-0123456789ab.nnue"), "wei"));
        QVERIFY(rig.settles(moveJob("a")) && rig.settles(with(moveJob("illegal", "e2e5"), {{"variant", "atomic"}})));
        QVERIFY(rig.settles(moveJob("b")) && rig.settles(with(moveJob("legal"), {{"variant", "atomic"}})));
        QVERIFY(rig.settles(moveJob("c")));
        QCOMPARE(script.processes().size(), 2);
    }

    void noJobIsEvaluatedWithTheLastJobsNetwork() {
        const ScriptedEngine script;
        Rig rig(script.program());
        QVERIFY(writeAtomically(rig.folder.filePath(chessNetwork), "weights"));
        QVERIFY(rig.settles(moveJob("a")) && rig.settles(with(moveJob("b"), {{"variant", "atomic"}})));
        QVERIFY(rig.settles(moveJob("c")) && rig.settles(with(moveJob("d"), {{"nnue", false}})));
        QCOMPARE(evaluationsOf(script), (QStringList{chessNetwork, "classical", chessNetwork, "classical"}));
        QCOMPARE(rig.server.requests()[0].body["stockfish"]["nnue"].toArray(), QJsonArray{chessNetwork});
    }

    void aNetworkThatArrivesOrIsMendedLaterIsUsed() {
        const ScriptedEngine script({{"go", {"say info string ERROR: no network", "exit 1"}, chessNetwork, true}});
        Rig rig(script.program());
        const auto settlesAfterAPoll = [&](const QString& id) {
            const qsizetype polls = rig.server.requests("acquire").size();
            return eventually([&] { return rig.server.requests("acquire").size() > polls + 1; }) &&
                   rig.settles(moveJob(id));
        };
        QVERIFY(rig.settles(moveJob("a")));
        QFile network(rig.folder.filePath(chessNetwork));
        QVERIFY(network.open(QIODevice::WriteOnly) && settlesAfterAPoll("b"));
        QVERIFY(network.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QVERIFY(settlesAfterAPoll("c"));
        QCOMPARE(evaluationsOf(script), (QStringList{"classical", chessNetwork, "classical", chessNetwork}));
    }

    void aBrokenNetworkCostsNoJobAndOneEngine() {
        const ScriptedEngine script({{"go", {"say info string ERROR: no network", "exit 1"}, chessNetwork}});
        Rig rig(script.program());
        QVERIFY(writeAtomically(rig.folder.filePath(chessNetwork), "wei"));
        QVERIFY(rig.settles(moveJob("a")) && rig.settles(moveJob("b")));
        QVERIFY(rig.server.requests("abort").isEmpty());
        QCOMPARE(evaluationsOf(script), (QStringList{chessNetwork, "classical", "classical"}));
        QCOMPARE(script.processes().size(), 2);
    }
};

SHOAL_SUITE(NetworksTest);

} // namespace shoal::fishnet

#include "networks_test.moc"
