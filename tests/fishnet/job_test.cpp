#include "core/fishnet/orders.h"
#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace shoal::fishnet {
namespace {

Result<Job> jobOf(const QJsonObject& json) {
    return parseOffer(QJsonDocument(json).toJson()).value().job;
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void absentFieldsHaveTheirDefaults() {
        const Job job = jobOf(with(analysisJob("a", " e2e4  e7e5 "),
                                   {{"variant", QJsonValue()}, {"nodes", QJsonValue()}, {"username", "ignored"}}))
                            .value();
        QVERIFY(job.variant == "chess" && !job.chess960 && job.allowsNetwork && !job.rules);
        QCOMPARE(job.nodes, 3500000);
        QCOMPARE(job.moves, (std::vector<std::string>{"e2e4", "e7e5"}));
        QCOMPARE(job.skipped, std::vector<bool>(3));
    }

    void chessHasSeveralNames() {
        for (const QString name : {"standard", "fromPosition", "Chess960", "chess"}) {
            const Job job = jobOf(with(moveJob("m"), {{"variant", name}})).value();
            QCOMPARE(job.variant, "chess");
            QCOMPARE(job.chess960, name == "Chess960");
        }
    }

    void onlyAWellFormedHashNamesRules() {
        const auto rulesFor = [](const QString& hash) {
            return jobOf(with(moveJob("m"), {{"variant", "orda"}, {"variantsSha256", hash}})).value().rules;
        };
        QCOMPARE(rulesFor(QString(64, 'a')).value().scope, "orda");
        for (const QString& hash : {QString(63, 'a'), QString(64, 'A'), "../" + QString(61, 'a')})
            QVERIFY(!rulesFor(hash));
    }

    void aMalformedJobKeepsItsIdAndSaysWhy_data() {
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* field, const QJsonValue& value, const char* cause) {
            QTest::newRow(name) << QJsonObject{{field, value}} << cause;
        };
        const QString kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        row("type", "work", QJsonObject{{"id", "a"}, {"type", "puzzle"}}, "\"puzzle\"");
        row("no level", "work", QJsonObject{{"id", "a"}, {"type", "move"}}, "level");
        row("level 9", "work", QJsonObject{{"id", "a"}, {"type", "move"}, {"level", 9}}, "level");
        row("two lines of variant", "variant", "chess\nquit", "not a name");
        row("two lines of position", "position", kings + "\nquit", "more than a FEN");
        row("moves in the position", "position", kings + " moves e1e2", "more than a FEN");
        row("no position", "position", QJsonValue(), "FEN is empty");
        row("no king", "position", "8/8/8/8/8/8/8/4K3 w - - 0 1", "one king");
        row("two lines of moves", "moves", "e2e4\nquit", "one line");
        row("a list of moves", "moves", QJsonArray{"e2e4"}, "one line");
        row("too many moves", "moves", QString("a1a2 ").repeated(10001), "limit is 10000");
        row("no nodes", "nodes", 0, "nodes");
        row("too many nodes", "nodes", Job::maxNodes + 1.0, "from 1 to 1000000000");
        QTest::newRow("a long name of rules")
            << QJsonObject{{"variantsSha256", QString(64, 'a')}, {"variantsScope", QString(129, 'a')}} << "128 bytes";
        row("a long position", "position", kings + QString(1024, '1'), "more than a FEN");
        row("nodes as text", "nodes", "1000", "nodes");
        row("a flag as text", "chess960", "true", "chess960");
    }

    void aMalformedJobKeepsItsIdAndSaysWhy() {
        QFETCH(QJsonObject, fields);
        QFETCH(QString, cause);
        const Offer offer = parseOffer(QJsonDocument(with(analysisJob("a", ""), fields)).toJson()).value();
        QCOMPARE(offer.id.text, "a");
        SHOAL_CONTAINS(errorOf(offer.job), cause);
    }

    void withoutAUsableIdThereIsNoJob() {
        for (const QByteArray& body : {QByteArray("<html>"), QByteArray("[]"), QByteArray("{}"),
                                       QByteArray(100000, '['), QJsonDocument(moveJob("../key")).toJson()})
            QVERIFY(!parseOffer(body));
    }

    void eachLevelHasItsStrength() {
        std::vector<std::string> terms;
        for (int level = 0; level <= Job::maxLevel; ++level) {
            const analysis::Order order = orderFor(jobOf(moveJob("m", "e2e4", level)).value(), {}, 10min);
            QCOMPARE(order.plies, std::vector{1});
            terms.push_back(fmt::format("{} {}", order.skill, order.limits.goCommand()));
        }
        QCOMPARE(terms, (std::vector<std::string>{"-4 go movetime 50 depth 1", "0 go movetime 50 depth 1",
                                                  "3 go movetime 100 depth 1", "6 go movetime 150 depth 2",
                                                  "10 go movetime 200 depth 3", "14 go movetime 300 depth 5",
                                                  "16 go movetime 400 depth 8", "18 go movetime 500 depth 13",
                                                  "20 go movetime 1000 depth 22"}));
    }

    void aClockIsInCentisecondsAndItsIncrementInSeconds() {
        const QJsonObject clock{{"wtime", 100}, {"btime", 250}, {"inc", 2}};
        const QJsonObject work{{"type", "move"}, {"id", "m"}, {"level", 1}, {"clock", clock}};
        QVERIFY((jobOf(with(moveJob("m"), {{"work", work}})).value().clocks == uci::Clocks{1s, 2500ms, 2s, 2s}));
    }

    void aLongGameGetsLessTimeForEachPosition() {
        const auto timeFor = [](int moves) {
            const Job job = jobOf(analysisJob("a", QString("a1a2 ").repeated(moves))).value();
            return orderFor(job, {}, 10min).limits.moveTime;
        };
        QVERIFY(timeFor(9) == 12s && timeFor(99) == 6s && timeFor(999) == 4s);
    }
};

SHOAL_SUITE(JobTest);

} // namespace shoal::fishnet

#include "job_test.moc"
