#include "core/chess/fen.h"
#include "core/review/reading.h"
#include "core/review/replay.h"
#include "core/review/writing.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

namespace shoal::review {

class TextTest : public QObject {
    Q_OBJECT

    static Game gameOf(std::string_view pgn) { return readGames(pgn).value().front(); }
    static QString onOneLine(const Game& game) { return QString::fromStdString(toPgn(game)).simplified(); }

    /// As if an engine had found the game level until White's second move lost two pawns, and 2. d4 better.
    static Game assessed(std::string_view pgn) {
        Game game = gameOf(pgn);
        game.startFen = chess::startFen;
        for (int played = 0; played <= game.length(); ++played)
            game.positions.emplace_back(
                Assessment{.score = chess::Centipawns{played < 3 ? 0 : -200},
                           .line = {{.uci = "d2d4", .san = "d4"}, {.san = "exd4"}, {.san = "c3"}}});
        return game;
    }

private slots:
    void keepsAllThatAGameCameWith() {
        const Game game =
            gameOf("[Event \"A \\\"quoted\\\" cup\"]\n[Site \"?\"]\n[Round \"\"]\n[White \"Ren\xe9\"]\n\n"
                   "{intro} 1.e4! {+0.31/12 0.5s} e5 { 0/1 8} ({or)} 1... c5 (1... e6)) 2. Nf3 $1 +- ; rest}\n"
                   "%skipped\n2...Nc6 {[%clk 0:01:00]} {more} *");
        QCOMPARE(onOneLine(game),
                 "[Event \"A \\\"quoted\\\" cup\"] [Site \"?\"] [Round \"\"] [White \"René\"] {intro} 1. e4! {+0.31/12 "
                 "0.5s} "
                 "1... e5 { 0/1 8} ({or)} 1... c5 (1... e6)) 2. Nf3 $1 +- { rest)} 2... Nc6 {[%clk 0:01:00]} {more} *");
        QCOMPARE(toPgn(gameOf(toPgn(game))), toPgn(game));
    }

    void addsEvalsMarksAndLines() {
        QCOMPARE(
            onOneLine(assessed("1. e4 { [%eval 9.9] [%clk 0:00:30] } e5 {[%eval #1]} 2. f4 {hm} (2. Nf3) exf4 0-1")),
            "[Annotator \"Shoal\"] [WhiteAccuracy \"55.7\"] [BlackAccuracy \"100.0\"] 1. e4 { [%clk 0:00:30] } "
            "{[%eval 0.00]} 1... e5 {[%eval 0.00]} 2. f4?? {hm} {[%eval -2.00]} {Blunder. d4 was best.} "
            "(2. d4 exd4 3. c3) (2. Nf3) 2... exf4 {[%eval -2.00]} 0-1");
    }

    void leavesThePlayersOwnJudgement() {
        SHOAL_CONTAINS(onOneLine(assessed("1. e4 e5 2. f4! *")), "2. f4! {[%eval -2.00]} {Blunder.");
        SHOAL_CONTAINS(onOneLine(assessed("1. e4 e5 2. f4 $5 *")), "2. f4 $5 {");
        SHOAL_CONTAINS(onOneLine(assessed("1. e4 e5 2. f4 $14 *")), "2. f4?? $14 {");
    }

    void saysNothingTwice() {
        const std::string once = toPgn(assessed("1. e4 e5 2. f4 exf4 *"));
        QCOMPARE(onOneLine(assessed(once)), QString::fromStdString(once).simplified());
    }

    void findsTheProseInAComment() {
        QCOMPARE(proseOf("{ [%clk 0:00:30] Too\n slow [%csl Ga1] [sic] }"), "Too slow [sic]");
        QCOMPARE(proseOf("(1. d4 {no})"), "");
    }

    void refusesWhatIsNoPgn() {
        SHOAL_CONTAINS(testing::errorOf(readGames("Dear diary")), "no game");
        SHOAL_CONTAINS(testing::errorOf(readGames(std::string(longestText + 1, ' '))), "32 MiB");
        QCOMPARE(gameOf("1. e4 (1. d4 *").problem, "a variation is never closed");
    }

    void findsTheRules_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("rules");
        const QString shuffled = "rk5r/8/8/8/8/8/8/RK5R w ";
        QTest::newRow("none") << "" << "" << "chess";
        QTest::newRow("from a position") << "From Position" << "4k3/8/8/8/8/8/8/4K3 w KQ - 0 1" << "chess";
        QTest::newRow("unnamed 960") << "" << shuffled + "KQkq" << "chess 960";
        QTest::newRow("960") << "Fischerandom" << "" << "chess 960";
        QTest::newRow("lichess") << "Three-check" << "" << "3check";
        QTest::newRow("spaces") << "King of the Hill" << "" << "kingofthehill";
        QTest::newRow("hyphen") << "Ai-wok" << "" << "ai-wok";
        QTest::newRow("pychess's 960") << "Seirawan960" << "" << "seirawan 960";
        QTest::newRow("pychess's unnamed 960") << "Three-check" << shuffled + "HAha" << "3check 960";
        QTest::newRow("embassy") << "Capablanca" << "r3k4r/10/10/10/10/10/10/R3K4R w KQkq - 0 1" << "embassy";
        QTest::newRow("unknown") << "Bughouse960" << "" << "the engine does not know the variant bughouse";
    }

    void findsTheRules() {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, rules);
        const auto found = rulesOf({.tags = {{"Variant", variant.toStdString()}, {"FEN", fen.toStdString()}}},
                                   splitWords("chess 3check ai-wok capablanca embassy kingofthehill seirawan"));
        QCOMPARE(testing::asText(found ? found->variant + (found->chess960 ? " 960" : "") : found.error().message),
                 rules);
    }
};

SHOAL_SUITE(TextTest);

} // namespace shoal::review

#include "text_test.moc"
