#include "tests/cli/shell.h"
#include "tests/hub/rig.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

namespace shoal::tournament {
namespace {

using testing::eventually;
using testing::Shell;

const QString allFiles = "-openings file=book.epd -pgnout file=games.pgn min=true -epdout file=final.epd "
                         "-record run.ndjson -concurrency 2 -force-concurrency -maxmoves 30 ";

std::multiset<int> numbersAfter(const QString& prefix, const QString& text) {
    std::multiset<int> numbers;
    for (const QString& number : allOf('^' + prefix + "(\\d+)", text))
        numbers.insert(number.toInt());
    return numbers;
}

QByteArray standingsIn(const QString& file) {
    return Shell("shoal-cli report $1 --format csv | cut -d, -f1-7", {file}).output();
}

} // namespace

class RunnerSoakTest : public QObject {
    Q_OBJECT

    testing::Dice m_dice;
    int m_kills = 0;
    int m_fullDisks = 0;
    int m_cutLinks = 0;

    static qint64 gamesPlayed() { return textOf("final.epd").count('\n'); }

    /// The largest file may grow by some kilobytes, and then its disk is full.
    void fillTheDisk(const QString& flags) {
        const qint64 kilobytes = QFileInfo("run.ndjson").size() / 1024 + m_dice.below(200);
        Shell runner(
            QString("trap '' XFSZ; ulimit -f %1; shoal-match %2 2>&1 | tee -a told").arg(kilobytes).arg(flags));
        QVERIFY(runner.output().contains("Fatal; cannot"));
        ++m_fullDisks;
    }

    void kill(const QString& flags, testing::Wire& wire) {
        const qint64 before = gamesPlayed();
        const Shell runner("exec shoal-match " + flags + " >>told");
        // A quarter of the kills come while it starts, and mends what the last one left.
        if (before == 0 || !m_dice.oneIn(4))
            QVERIFY(eventually([&] { return gamesPlayed() > before; }));
        if (m_dice.oneIn(4)) {
            m_dice.oneIn(2) ? wire.goDead() : void(wire.repliesToLose = 1);
            ++m_cutLinks;
        }
        QTest::qWait(m_dice.below(40));
        ++m_kills;
    }

    /// One run, cut short again and again, whose files and hub must in the end have each game once.
    void playThroughFaults(int faults) {
        const Hall hall;
        const testing::RunningHub hub;
        testing::Wire wire(hub.port);
        const QString feed = " -feed " + testing::loopbackUrl(wire.port()).toString();
        kill(quickEngines + allFiles + "-rounds 100000" + feed, wire);
        for (int fault = 1; fault < faults && !QTest::currentTestFailed(); ++fault) {
            if (fault % 4 == 0)
                fillTheDisk("-resume run.ndjson" + feed);
            kill("-resume run.ndjson" + feed, wire);
            QCOMPARE(Shell("shoal-cli report run.ndjson games.pgn").status(), 0);
        }

        const int rounds = *numbersAfter("Started game ", textOf("told")).rbegin() / 2 + 2;
        QCOMPARE(Shell(QString("shoal-match -resume run.ndjson -rounds %1 %2 >>told").arg(rounds).arg(feed)).status(),
                 0);
        const std::multiset<int> finished = numbersAfter("Finished game ", textOf("told"));
        QVERIFY(std::ranges::adjacent_find(finished) == finished.end());
        const std::multiset<int> inPgn = numbersAfter("\\[Round \"", textOf("games.pgn"));
        QCOMPARE(std::ssize(inPgn), 2 * rounds);
        QVERIFY(std::ranges::all_of(inPgn, [&](int round) { return inPgn.count(round) == 2; }));
        QCOMPARE(gamesPlayed(), 2 * rounds);
        // A kill may tear a line of the recording, which readers skip. The PGN is mended.
        QCOMPARE(Shell("shoal-cli report games.pgn 2>&1 >/dev/null").output(), "");
        QCOMPARE(standingsIn("games.pgn"), standingsIn("run.ndjson"));
        QCOMPARE(testing::pointsIn(hub.timeline.head()), testing::pointsIn(stateOf({"run.ndjson"})));
        QCOMPARE(standingsOf(hub.timeline.head()).games, 2 * rounds);
    }

private slots:
    void noGameIsLostOrCountedTwice() {
        for (int run = 0; run < testing::rounds(1, 20) && !QTest::currentTestFailed(); ++run)
            playThroughFaults(10);
        qInfo("%d kills, %d full disks, %d cut links", m_kills, m_fullDisks, m_cutLinks);
    }

    void aLongRunHoldsNoMoreThanAShortOne() {
        const Hall hall;
        const int games = testing::rounds(400, 100'000);
        const qint64 runner = QCoreApplication::applicationPid();
        Run run(duel(plainEngine(), plainEngine()) + "-each depth=1 -games 2 -maxmoves 1 -pgnout file=games.pgn " +
                QString("-rounds %1").arg(games / 2));
        std::vector<testing::Footprint> quarters;
        int played = 0;
        run.atEachEnd = [&] {
            run.games.clear();
            if (++played % (games / 4) == 0)
                quarters.push_back(testing::footprintOf(runner));
        };
        QCOMPARE(run.play(), "");
        const qint64 growth = quarters.back().residentBytes - quarters.front().residentBytes;
        qInfo("%d games: %lld kB more memory at the end than after a quarter", games, growth / 1024);
        QVERIFY(growth < 4 << 20);
        QCOMPARE(quarters.back().handles, quarters.front().handles);
    }
};

SHOAL_SUITE(RunnerSoakTest);

} // namespace shoal::tournament

#include "runner_soak_test.moc"
