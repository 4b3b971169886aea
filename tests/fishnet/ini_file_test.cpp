#include "core/base/files.h"
#include "core/base/text.h"
#include "core/fishnet/ini_file.h"
#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace shoal::fishnet {
namespace {

Result<Wishes> wishesIn(const QByteArray& bytes) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("fishnet.ini");
    return writeAtomically(path, bytes.toStdString()).and_then([&] { return readIniFile(path); });
}

} // namespace

class IniFileTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenIsReadBackAndOnlyByItsOwner() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/fishnet.ini");
        Wishes wishes{
            .key = Secret("abcd1234"), .engineOptions = {{"Move Overhead", "5"}}, .aliceOptions = {{"A", "b"}}};
        for (const NamedWish& wish : namedWishes)
            wishes.*wish.text = fmt::format("{} = 100%% ; zoë #", wish.name);
        QVERIFY(writeIniFile(path, wishes));
        const Wishes read = readIniFile(path).value();
        for (const NamedWish& wish : namedWishes)
            QCOMPARE(read.*wish.text, wishes.*wish.text);
        QVERIFY(read.engineOptions == wishes.engineOptions && read.aliceOptions == wishes.aliceOptions);
        QCOMPARE(read.key.reveal(), "abcd1234");
        QCOMPARE(QFile::permissions(path).toInt() & 0x777, 0x600);

        QVERIFY(writeIniFile(path, {.engineDir = "a\nCores = 9"}));
        QCOMPARE(readIniFile(path).value().cores, "");
    }

    void readsTheFileHoweverItWasSaved_data() {
        const QString text = "[Fishnet]\nenginedir = /home/zoë/my engines\nstockfishcommand = \nkey = abcd1234\n"
                             "cores = 3\n\n[Stockfish]\nmove overhead = 50\n";
        const auto edited = [&](const char* before, const char* replacement) {
            return QString(text).replace(before, replacement).toUtf8();
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("by fairyfishnet") << text.toUtf8();
        QTest::newRow("Windows line ends") << edited("\n", "\r\n");
        QTest::newRow("old Mac line ends") << edited("\n", "\r");
        QTest::newRow("no last line end") << text.trimmed().toUtf8();
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("colons") << edited(" =", ":");
        QTest::newRow("no-break spaces") << edited(" = ", "\u00a0=\u00a0");
        QTest::newRow("indented") << edited("\n", " \n\t");
        QTest::newRow("comments") << edited("\n", "\n# cores = 1\n; key = old\n");
        QTest::newRow("capitals") << edited("key", "KEY").replace("[Fishnet]", "[fishnet]");
        QTest::newRow("a line twice") << edited("cores = 3", "cores = 3\nCores = 3");
    }

    void readsTheFileHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        const Wishes wishes = wishesIn(bytes).value();
        QCOMPARE(wishes.engineDir, "/home/zoë/my engines");
        QCOMPARE(wishes.key.reveal(), "abcd1234");
        QVERIFY(wishes.cores == "3" && wishes.engineCommand.empty());
        QVERIFY((wishes.engineOptions == std::vector<uci::Setting>{{"move overhead", "50"}}));
    }

    void aCommandIsKeptWhole() {
        const QByteArray command = "cd x ; A=1 ./engine # 100%% " + QByteArray(1000, 'x');
        QCOMPARE(wishesIn("[Fishnet]\nStockfishCommand = " + command).value().engineCommand,
                 QByteArray(command).replace("%%", "%").toStdString());
    }

    void aliceHasItsOwnCommandAndOptions() {
        const Wishes wishes = wishesIn("[Fishnet]\nAliceStockfishCommand=alice\n[AliceStockfish]\nEvalFile=a").value();
        QVERIFY(wishes.aliceCommand == "alice" && wishes.aliceOptions.size() == 1 && wishes.engineOptions.empty());
    }

    void anErrorNamesThePlaceButNotTheKey() {
        const std::string error = errorOf(wishesIn("[Fishnet]\n\nkey abcd1234\n"));
        SHOAL_CONTAINS(error, "fishnet.ini: line 3");
        QVERIFY(!contains(error, "abcd1234"));
        SHOAL_CONTAINS(errorOf(wishesIn("key = abcd1234\n")), "Put [Fishnet] above it");
        SHOAL_CONTAINS(errorOf(wishesIn("[Fishnet]\ncores = 1\ncores = 2\n")), "cores is set twice");
        SHOAL_CONTAINS(errorOf(wishesIn(QByteArray(1 << 20, '#'))), "larger than the limit");
    }

    void strayBytesHideNoSetting() {
        SHOAL_CONTAINS(errorOf(wishesIn(QByteArray("[Fishnet]\n\0cores = 1\n", 21))), "Save it as UTF-8");
        SHOAL_CONTAINS(errorOf(wishesIn("[Fishnet]\nenginedir = /home/jos\xe9\ncores = 1\n")), "Save it as UTF-8");
        QCOMPARE(wishesIn("# Zo\xeb wrote this\n[Fishnet]\ncores = 1\n").value().cores, "1");
    }
};

SHOAL_SUITE(IniFileTest);

} // namespace shoal::fishnet

#include "ini_file_test.moc"
