#include "core/base/files.h"
#include "core/review/analyst.h"
#include "core/review/judgement.h"
#include "core/review/reading.h"
#include "core/review/writing.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace shoal::review {

class AnalystTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

    Settings settingsOf(const Wishes& wishes) const {
        const donation::OfferStore offers(m_folder.path(), m_folder.path(), {.cpus = 2});
        return resolve(wishes, offers).value();
    }

    void analyse(Analyst& analyst, std::string_view pgn, const Wishes& wishes = {.nodes = 5000}) const {
        analyst.add(readGames(pgn).value());
        analyst.start(settingsOf(wishes));
        QVERIFY(testing::eventually([&] { return !analyst.isBusy(); }));
    }

    QTemporaryDir m_folder;

private slots:
    void theWorkersEngineMayBeGivenFromTheHomeFolder() {
        const QTemporaryDir folder;
        const donation::OfferStore offers(folder.path(), folder.path(), {.cpus = 2});
        QVERIFY(writeAtomically(offers.file(), "[Fishnet]\nStockfishCommand = ~/my engines/fairy\n"));
        SHOAL_CONTAINS(resolve({}, offers).value().referee, QDir::homePath() + "/my engines/fairy");
    }

    void findsTheBlunder() {
        Analyst analyst;
        analyse(analyst, scholarsMate);
        const Game& game = analyst.game(0);
        QCOMPARE(markOf(game, 5), Mark::Blunder);
        QVERIFY(accuracyOf(game).white > accuracyOf(game).black);
        SHOAL_CONTAINS(QString::fromStdString(toPgn(game)).simplified(), "3... Nf6?? {[%eval #1]} {Blunder. ");
        QVERIFY(QString::fromStdString(toPgn(game)).simplified().endsWith("Qxf7# 1-0"));
        QCOMPARE(game.positions[6].value().line.front().fen, game.moves[6].fen);
    }

    void givesEvalsFromWhitesView() {
        Analyst analyst;
        analyse(analyst, "[FEN \"3qk3/8/8/8/8/8/P7/4K3 b - - 0 30\"]\n30... Qd5 31. a3 *");
        QCOMPARE(analyst.game(0).assessed(), 3);
        for (const auto& position : analyst.game(0).positions)
            QVERIFY(winPercentOf(position.value().score) < 10);
        SHOAL_CONTAINS(toPgn(analyst.game(0)), "30... Qd5");
    }

    void takesVariants() {
        Analyst analyst;
        analyse(analyst, "[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. @e4 P@e6 *\n"
                         "[Variant \"Seirawan960\"]\n[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R[HEhe] w HABhab - 0 "
                         "1\"]\n1. O-O/Hb1 *\n"
                         "[Variant \"Shogi\"]\n1. Pc4 Pg6 2. Bxh8=H Sxh8 *\n"
                         "[Variant \"Chess960\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"]\n1. O-O *\n"
                         "[Variant \"Antichess\"]\n[FEN \"8/8/8/8/8/8/r7/R7 w - - 0 1\"]\n1. Rxa2 0-1\n");
        for (int index = 0; index < analyst.size(); ++index) {
            QCOMPARE(testing::asText(analyst.game(index).problem), "");
            QCOMPARE(analyst.game(index).assessed(), analyst.game(index).length() + 1);
        }
        SHOAL_CONTAINS(toPgn(analyst.game(0)), "3. P@e4");
        QVERIFY(analyst.game(4).positions[1].value().score == chess::Score(chess::MateIn{-1}));
    }

    void followsCustomRules() {
        const QString path = m_folder.filePath("my variants.ini");
        QVERIFY(writeAtomically(path, "[other:chess]\nnoSuchRule = true\n[slow:chess]\ndoubleStep = false\n"));
        Analyst analyst;
        analyse(analyst, "[Variant \"Slow\"]\n1. e3 e6 *\n[Variant \"Slow\"]\n1. e4 *\n",
                {.nodes = 5000, .variantsFile = path});
        QCOMPARE(analyst.game(0).assessed(), 3);
        QCOMPARE(analyst.game(1).problem, "1. e4 is illegal or ambiguous");
    }

    void namesWhatItCannotReadAndGoesOn() {
        Analyst analyst;
        analyse(analyst,
                "[Event \"a\"]\n1. e4 e5 2. Ke3 *\n[Variant \"Quidditch\"]\n1. e4 *\n[FEN \"8/8 w\"]\n1. e4 *\n"
                "[Event \"d\"]\n*\n[Event \"e\"]\n1. e4 *\n");
        QCOMPARE(analyst.game(0).problem, "2. Ke3 is illegal or ambiguous");
        QCOMPARE(analyst.game(1).problem, "the engine does not know the variant quidditch");
        SHOAL_CONTAINS(analyst.game(2).problem, "the FEN tag is wrong");
        QCOMPARE(analyst.game(3).problem, "it has no moves");
        QCOMPARE(analyst.game(4).status, Game::Status::Done);
        QCOMPARE(analyst.game(4).line, 9);
        QCOMPARE(analyst.progress().finishedGames, 5);
    }

    void stopsAndGoesOnWhereItWas() {
        Analyst analyst;
        analyst.add(readGames(std::string(scholarsMate).append(scholarsMate)).value());
        const auto stopper = connect(&analyst, &Analyst::changed, this, [&] {
            if (analyst.game(0).assessed() >= 3)
                analyst.stop();
        });
        analyst.start(settingsOf({.nodes = 50'000, .cores = 1}));
        QVERIFY(testing::eventually([&] { return !analyst.isBusy(); }));
        disconnect(stopper);
        QCOMPARE(analyst.game(0).status, Game::Status::Waiting);
        QCOMPARE(analyst.game(0).assessed(), 3);
        const int depth = analyst.game(0).positions[5].value().depth;

        analyse(analyst, scholarsMate, {.nodes = 1});
        QCOMPARE(analyst.progress().assessed, 24);
        QCOMPARE(analyst.game(0).positions[5].value().depth, depth);
        analyst.reset();
        QCOMPARE(analyst.game(0).assessed(), 1);
    }

    void canBeLeftAtAnyMoment() {
        for (const int replayed : {0, 1, 2}) {
            Analyst analyst;
            analyst.add(readGames("[Variant \"Crazyhouse\"]\n1. e4 *\n[Event \"b\"]\n1. d4 *").value());
            analyst.start(settingsOf({.nodes = 100'000'000'000, .cores = 2}));
            QVERIFY(testing::eventually([&] { return replayed == 0 || analyst.game(replayed - 1).isReplayed(); }));
            analyst.clear();
            QVERIFY(!analyst.isBusy());
        }
    }

    void saysWhyTheEngineDoesNotStart() {
        Analyst analyst;
        analyse(analyst, scholarsMate, {.engine = "exit 7"});
        SHOAL_CONTAINS(analyst.failure().value().message, "status 7");
        QCOMPARE(analyst.game(0).status, Game::Status::Waiting);
    }
};

SHOAL_SUITE(AnalystTest);

} // namespace shoal::review

#include "analyst_test.moc"
