#include "core/uci/discovery.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTimer>

namespace shoal::uci {

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void everyEngineThatIsFoundAnswers() {
        std::string names;
        for (const auto& [command, needsNetwork] : findEngines())
            names += identify(command).value().name + '\n';
        for (const char* name : {"Stockfish", "Ethereal", "Glaurung", "Toga", "GNU Chess"})
            SHOAL_CONTAINS(names, name);
    }

    void onlyKnownNamesAreFoundAndEachFileOnce() {
        const QTemporaryDir folder;
        const std::size_t installed = findEngines().size();
        QVERIFY(QFile::copy("/bin/true", folder.filePath("demolito")));
        QVERIFY(QFile::copy("/bin/true", folder.filePath("chess-engine")));
        QVERIFY(QFile::link(folder.filePath("demolito"), folder.filePath("koivisto")));
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path().toUtf8() + ':' + path);
        const std::size_t found = findEngines().size();
        qputenv("PATH", path);
        QCOMPARE(found, installed + 1);
    }

    void aProgramThatIsNoEngineFailsWithTheCause() {
        SHOAL_CONTAINS(testing::errorOf(identify({"/bin/echo", {"usage: echo"}})), "usage: echo");
    }

    void theQuestionCanBeCalledOff() {
        std::stop_source stop;
        QTimer::singleShot(0, [&stop] { stop.request_stop(); });
        SHOAL_CONTAINS(testing::errorOf(identify({"/bin/sleep", {"600"}}, {}, stop.get_token())), "was stopped");
    }
};

SHOAL_SUITE(DiscoveryTest);

} // namespace shoal::uci

#include "discovery_test.moc"
