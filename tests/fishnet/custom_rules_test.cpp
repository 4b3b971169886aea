#include "core/base/files.h"
#include "tests/fishnet/rig.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace shoal::fishnet {
namespace {

/// The only legal move is a promotion, so the move shows which rules the engine holds.
QJsonObject promotionJob(const QString& id, const QString& hash) {
    return with(moveJob(id), {{"variant", "house"},
                              {"variantsSha256", hash},
                              {"variantsScope", "a scope&"},
                              {"position", "8/7P/8/8/8/1p6/2k5/K7 w - - 0 1"}});
}

QByteArray promotingTo(char piece) {
    return QByteArray("[house:chess]\npromotionPieceTypes = ") + piece + '\n';
}

QStringList cachedIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class CustomRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatReturnsWithOtherRulesGetsThoseRules() {
        Rig rig;
        QVERIFY(rig.folder.path().contains(' '));
        const QString rook = rig.server.publishRules(promotingTo('r'));
        const QString knight = rig.server.publishRules(promotingTo('n'));
        QVERIFY(rig.settles(promotionJob("a", rook)) && rig.settles(promotionJob("b", knight)));
        QVERIFY(rig.settles(promotionJob("c", rook)));
        QCOMPARE((QStringList{rig.server.bestMove("a"), rig.server.bestMove("b"), rig.server.bestMove("c")}),
                 (QStringList{"h7h8r", "h7h8n", "h7h8r"}));
        QCOMPARE(rig.server.requests("variants").size(), 2);
        QCOMPARE(rig.server.requests("variants")[0].query.queryItemValue("variant", QUrl::FullyDecoded), "a scope&");
    }

    void rulesThatCannotBeUsedHandTheJobBack_data() {
        QTest::addColumn<QByteArray>("ini");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown rule") << QByteArray("[house:chess]\nflyingKings = true\n") << "flyingKings";
        QTest::newRow("bad value") << QByteArray("[house:chess]\ncastling = perhaps\n") << "perhaps";
        QTest::newRow("unknown base") << QByteArray("[house:loaded]\n") << "build on loaded";
        QTest::newRow("another variant") << QByteArray("[other:chess]\n") << "do not define house";
        QTest::newRow("a name twice") << promotingTo('r') + promotingTo('n') << "define house twice";
        QTest::newRow("too many") << QByteArray("[house:chess]\n").repeated(50'000) << "limit of 256";
        QTest::newRow("too large") << promotingTo('r') + QByteArray(1 << 20, '#') << "limit of 1048576 bytes";
        QTest::newRow("a built-in name") << QByteArray("[shogi:chess]\n[house:shogi]\n") << "own rules named shogi";
    }

    void rulesThatCannotBeUsedHandTheJobBack() {
        QFETCH(QByteArray, ini);
        QFETCH(QString, cause);
        Rig rig;
        const QString earlier = rig.server.publishRules("[loaded:chess]\n");
        QVERIFY(rig.settles(with(promotionJob("earlier", earlier), {{"variant", "loaded"}})));
        QVERIFY(rig.settles(promotionJob("bad", rig.server.publishRules(ini))));
        QCOMPARE(rig.abortReason("bad"), "variants_unavailable");
        SHOAL_CONTAINS(rig.abortMessage("bad"), cause);
        QVERIFY(rig.settles(promotionJob("next", rig.server.publishRules(promotingTo('b')))));
        QCOMPARE(rig.server.bestMove("next"), "h7h8b");
    }

    void rulesThatCannotBeHadAreNeverSubstituted() {
        Rig rig;
        rig.settings.timings.rules = 50ms;
        QVERIFY(rig.settles(promotionJob("loaded", rig.server.publishRules(promotingTo('r')))));
        QVERIFY(rig.settles(promotionJob("noHash", "")) && rig.settles(promotionJob("gone", QString(64, '0'))));
        rig.server.intercept([](const FishnetServer::Request& request) {
            return request.route == "variants" ? std::optional(FishnetServer::Reply{500}) : std::nullopt;
        });
        QVERIFY(rig.settles(promotionJob("broken", QString(64, '1'))));
        for (const char* id : {"noHash", "gone", "broken"})
            QCOMPARE(rig.abortReason(id), "variants_unavailable");
    }

    void rulesThatAreSpoiltBeforeTheEngineReadsThemAreNotPlayed() {
        const QString variants = "say option name UCI_Variant type combo default chess var chess";
        const QString path = "say option name VariantPath type string default <empty>";
        const ScriptedEngine script({{"uci", {variants + " var house", path, "say uciok"}, ".ini"},
                                     {"uci", {variants, path, "say uciok"}},
                                     {"go movetime", {"think", "usual"}, "e2e4"}});
        Rig rig(script.program());
        const QString hash = rig.server.publishRules(promotingTo('r'));
        const QString file = rig.folder.filePath("variants-" + hash + ".ini");
        rig.server.queue(with(analysisJob("before", "e2e4"), {{"skipPositions", QJsonArray{0}}}));
        rig.server.queue(with(analysisJob("spoilt", ""), {{"variant", "house"}, {"variantsSha256", hash}}));
        rig.worker();
        QVERIFY(eventually([&] { return QFile::exists(file); }));
        QVERIFY(writeAtomically(file, promotingTo('n').toStdString()));
        script.release();
        QVERIFY(rig.settles("spoilt"));
        SHOAL_CONTAINS(rig.abortMessage("spoilt"), "has been changed or removed");
    }

    void aPassingErrorIsTriedAgain() {
        Rig rig;
        rig.server.script("variants", {200, "<html>"});
        rig.server.script("variants", {503});
        QVERIFY(rig.settles(promotionJob("a", rig.server.publishRules(promotingTo('r')))));
        QCOMPARE(rig.server.bestMove("a"), "h7h8r");
    }

    void theCacheKeepsOnlyWhatMatchesBothHashes() {
        const QTemporaryDir folder;
        const RulesCache cache(folder.path());
        const QString ini = "[é:chess]\r\n";
        const QString hash = FishnetServer().publishRules(ini.toUtf8());
        const RulesRef wanted{hash.toStdString()};
        const auto offer = [&](const QString& declared, const QString& text) {
            return cache.accept(wanted, QJsonDocument({{"variantsSha256", declared}, {"variantsIni", text}}).toJson());
        };
        SHOAL_CONTAINS(errorOf(offer(QString(64, '0'), ini)), "other rules");
        SHOAL_CONTAINS(errorOf(offer(hash, ini + ' ')), "do not match their hash");
        QVERIFY(!cache.accept(wanted, "<html>") && !cache.find(wanted) && cachedIn(folder).isEmpty());

        QVERIFY(offer(hash, ini));
        QCOMPARE(cachedIn(folder), QStringList("variants-" + hash + ".ini"));
        QCOMPARE(cache.find(wanted).value().sections.at(0).name, "é");
        QVERIFY(writeAtomically(folder.filePath(cachedIn(folder)[0]), "[edited:chess]\n"));
        QVERIFY(!cache.find(wanted));
    }

    void theCacheDropsOnlyItsOwnOldSurplus() {
        const QTemporaryDir folder;
        const auto make = [&](const QString& name, int daysOld) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) &&
                   file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-daysOld), QFile::FileModificationTime);
        };
        const auto nameOf = [](int number) { return QString("variants-%1.ini").arg(number, 64, 10, QChar('0')); };
        for (int number = 1; number < RulesCache::keptFiles; ++number)
            QVERIFY(make(nameOf(number), 0));
        QVERIFY(make(nameOf(999), 1) && make("variants-mine.ini", 100));

        QVERIFY(RulesCache(folder.path()).store("[new:chess]\n"));
        QCOMPARE(cachedIn(folder).size(), RulesCache::keptFiles + 1);
        QVERIFY(!cachedIn(folder).contains(nameOf(999)));
    }
};

SHOAL_SUITE(CustomRulesTest);

} // namespace shoal::fishnet

#include "custom_rules_test.moc"
