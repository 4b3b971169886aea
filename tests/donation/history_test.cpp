#include "core/base/files.h"
#include "core/donation/history_keeper.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

#include <thread>

namespace shoal::donation {
namespace {

const QDate monday(2027, 1, 4);
const Tally oneGame{1, 0, 70, 5'000'000'000, 14s};

state::Job endedJob(events::JobKind kind, Duration startedAt,
                    events::JobOutcome outcome = events::JobOutcome::Delivered) {
    return {.terms = {kind, "shogi"}, .startedAt = startedAt, .searched = 2, .nodes = 9, .end = {{outcome}}};
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void sumsByDayAndVariantComeBackFromDisk() {
        const QTemporaryDir folder;
        QVERIFY(addToHistory(folder.path(), monday, {{"chess", oneGame}, {"shogi", oneGame}}));
        QVERIFY(addToHistory(folder.path(), monday, {{"shogi", {0, 1, 1, 10, 4ms}}}));
        QVERIFY(addToHistory(folder.path(), monday.addDays(1), {{"shogi", oneGame}}));
        const History history = readHistory(folder.path());
        QCOMPARE(history.on(monday), (Tally{2, 1, 141, 10'000'000'010, 28'004ms}));
        QCOMPARE(history.on(monday.addDays(2)), Tally());
        QCOMPARE(history.total().analyses, 3);
        QCOMPARE(history.byVariant().at(0).first, "shogi");
        QCOMPARE(history.byVariant().at(1).second, oneGame);
    }

    void writersLoseNoneOfEachOthersCounts() {
        const QTemporaryDir folder;
        {
            std::array<std::jthread, 4> writers;
            for (std::jthread& writer : writers) {
                writer = std::jthread([&] {
                    for (int count = 0; count < 25; ++count)
                        std::ignore = addToHistory(folder.path(), monday, {{"chess", oneGame}});
                });
            }
        }
        QCOMPARE(readHistory(folder.path()).total().analyses, 100);
    }

    void aDamagedDayIsPutAsideAndCostsNoOther_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("empty") << "";
        QTest::newRow("cut short") << R"({"format": 1, "variants": {)";
        QTest::newRow("a count is missing") << R"({"format": 1, "variants": {"chess": {"moves": 1}}})";
    }

    void aDamagedDayIsPutAsideAndCostsNoOther() {
        QFETCH(QString, text);
        const QTemporaryDir folder;
        QVERIFY(addToHistory(folder.path(), monday.addDays(-1), {{"chess", oneGame}}));
        QVERIFY(writeAtomically(folder.filePath("2027-01-04.json"), text.toStdString()));
        QCOMPARE(readHistory(folder.path()).total(), oneGame);
        QVERIFY(addToHistory(folder.path(), monday, {{"chess", oneGame}}));
        QCOMPARE(readHistory(folder.path()).total().analyses, 2);
        QCOMPARE(QDir(folder.path()).entryList({"*.damaged-*"}).size(), 1);
    }

    void aNewerFormatIsNeitherReadNorChanged() {
        const QTemporaryDir folder;
        const std::string text = R"({"format": 2, "variants": {}})";
        QVERIFY(writeAtomically(folder.filePath("2027-01-04.json"), text));
        SHOAL_CONTAINS(testing::errorOf(addToHistory(folder.path(), monday, {{"chess", oneGame}})), "newer Shoal");
        QCOMPARE(readFile(folder.filePath("2027-01-04.json"), 100).value(), text);
        QVERIFY(readHistory(folder.path()).days().empty());
    }

    void endlessVariantsGrowNeitherADayNorTheWhole() {
        TallyByVariant studies;
        for (int study = 0; study < 5000; ++study)
            studies[fmt::format("study{}", study)] = oneGame;
        History history;
        history.add(monday, studies);
        QCOMPARE(history.byVariant().size(), mostVariantsInAll + 1);

        const QTemporaryDir folder;
        QVERIFY(addToHistory(folder.path(), monday, studies));
        history = readHistory(folder.path());
        QCOMPARE(history.byVariant().size(), mostVariantsADay + 1);
        QCOMPARE(history.on(monday).analyses, 5000);
    }

    void whatTheDiskRefusesIsWrittenWithALaterJob() {
        const QTemporaryDir folder;
        const QString history = historyFolderIn(folder.path());
        QVERIFY(writeAtomically(history, "a file in the folder's place"));
        {
            HistoryKeeper keeper(folder.path());
            for (int job = 0; job < 200; ++job)
                keeper.record(endedJob(events::JobKind::Move, 0s), {}, 1s, monday.addDays(job % 2));
            QVERIFY(QFile::remove(history));
            keeper.record(endedJob(events::JobKind::Move, 0s), {}, 1s, monday);
        }
        QCOMPARE(readHistory(history).total().moves, 201);
    }

    void onlyDeliveredJobsCountAndNoMomentTwice() {
        using enum events::JobKind;
        const QTemporaryDir folder;
        {
            HistoryKeeper keeper(folder.path());
            keeper.record(endedJob(Move, 12s), {endedJob(Analysis, 10s)}, 13s, monday);
            keeper.record(endedJob(Analysis, 10s), {endedJob(Analysis, 18s)}, 20s, monday);
            keeper.record(endedJob(Analysis, 18s), {}, 25s, monday);
            keeper.record(endedJob(Move, 30s, events::JobOutcome::HandedBack), {}, 31s, monday);
            keeper.record(endedJob(Move, 40s), {}, 41s, monday);
            QCOMPARE(keeper.history().total(), (Tally{2, 2, 8, 36, 16s}));
        }
        QCOMPARE(HistoryKeeper(folder.path()).history().on(monday), (Tally{2, 2, 8, 36, 16s}));
    }
};

SHOAL_SUITE(HistoryTest);

} // namespace shoal::donation

#include "history_test.moc"
