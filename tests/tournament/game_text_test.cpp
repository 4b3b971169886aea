#include "core/tournament/game_text.h"
#include "tests/cli/shell.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/tournament/rig.h"

namespace shoal::tournament {
namespace {

setup::Settings settingsWith(const setup::PgnSettings& pgn) {
    return {.entrants = {{.limit = {.clock = setup::TimeControl{40, 1s, 10ms}}}, {.limit = {.moveTime = 500ms}}},
            .pgn = pgn};
}

PlayedGame foolsMate() {
    const auto searched = [](const char* uci, const char* san, chess::Score score) {
        return PlayedMove{.uci = uci, .san = san, .line = {.depth = 12, .score = score}, .spent = 91ms};
    };
    return {.fixture = {.players = {0, 1}, .encounter = 7},
            .names = {"A \"1\"", "B"},
            .moves = {{.uci = "f2f3", .san = "f3", .isBook = true},
                      searched("e7e5", "e5", chess::Centipawns{-5}),
                      searched("g2g4", "g4", chess::MateIn{-1}),
                      searched("d8h4", "Qh4#", chess::MateIn{1})},
            .ending = {events::Outcome::BlackWins, events::Reason::Checkmate},
            .took = 65s};
}

QString pgnOf(const PlayedGame& game, const setup::PgnSettings& wanted = {}) {
    const std::vector<uci::Identity> identities{{"Alpha 1", "its authors"}, {}};
    return QString::fromStdString(toPgn(game, settingsWith(wanted), identities));
}

QString movesOf(const PlayedGame& game, const setup::PgnSettings& wanted = {}) {
    return pgnOf(game, wanted).section("\n\n", 1);
}

} // namespace

class GameTextTest : public QObject {
    Q_OBJECT

private slots:
    void tagsComeInFastchessOrder() {
        const QString pgn = pgnOf(foolsMate());
        QCOMPARE(
            allOf("^\\[(\\w+)", pgn).join(' '),
            "Event Site Date Round White Black Result EngineWhiteName EngineWhiteAuthor GameDuration GameStartTime "
            "GameEndTime PlyCount Termination WhiteTimeControl BlackTimeControl");
        SHOAL_CONTAINS(pgn, "[Round \"7\"]\n[White \"A \\\"1\\\"\"]");
        SHOAL_CONTAINS(pgn, "[GameDuration \"00:01:05\"]");
        SHOAL_CONTAINS(pgn, "[WhiteTimeControl \"40/1+0.01\"]\n[BlackTimeControl \"0.5/move\"]");
    }

    void commentsTakeTheMoversView() {
        QCOMPARE(movesOf(foolsMate()), "1. f3 {book} e5 {-0.05/12 0.091s} 2. g4 {-M2/12 0.091s}\n"
                                       "Qh4# {+M1/12 0.091s, Black mates} 0-1\n\n");
        QCOMPARE(movesOf(foolsMate(), {.isMinimal = true}), "1. f3 e5 2. g4 Qh4# 0-1\n\n");
    }

    void longNotationNamesBothSquares() {
        PlayedGame game = foolsMate();
        game.moves = {{"d1e3", "Nde3"},   {"e7d8q", "exd8=Q+"}, {"e1g1", "O-O"},
                      {"a1a8", "R1xa8#"}, {"P@e4", "@e4"},      {"b10c8", "Hc8"}};
        QCOMPARE(movesOf(game, {.notation = setup::PgnSettings::Notation::Lan, .isMinimal = true}),
                 "1. Nd1e3 e7xd8=Q+ 2. O-O Ra1xa8# 3. @e4 Hb10c8 0-1\n\n");
    }

    void anEnginesTextCannotLeaveItsComment() {
        PlayedGame game = foolsMate();
        game.moves.resize(2);
        game.moves[1].matchedLines = {"info string } 2. e4 {\"\n"};
        game.offence = {.illegalMove = "}1-0"};
        SHOAL_CONTAINS(movesOf(game), "line=\"info string ) 2. e4 (' \", White makes an illegal move: )1-0}");
    }

    void aGameFromABookLineKeepsItsCounters() {
        const Hall hall;
        writeText("own.epd", "4k3/8/8/8/8/8/4P3/4K3 b - - hmvc 7; fmvn 31;\r\n");
        const ScriptedEngine script;
        gameOf(duel(script, script) +
               "-each depth=1 -openings file=own.epd -maxmoves 1 -pgnout file=games.pgn min=true " +
               "-epdout file=final.epd");
        QCOMPARE(tagsOf("FEN"), QStringList("4k3/8/8/8/8/8/4P3/4K3 b - - 7 31"));
        SHOAL_CONTAINS(textOf("games.pgn"), "\n\n31... Kd7 32. e3 1/2-1/2\n\n");
        QCOMPARE(textOf("final.epd"), "8/3k4/8/8/8/4P3/8/4K3 b - - hmvc 0; fmvn 32;\n");
    }

    void theOpeningIsNamedAndLinesAreQuoted() {
        const Hall hall;
        writeText("own.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
        const ScriptedEngine script({{"go", {"say info string mark 1", "say info string mark 2", "usual"}}});
        gameOf(duel(script, script) +
               "-each depth=1 -openings file=own.pgn -maxmoves 1 -pgnout file=games.pgn match_line=mark");
        QCOMPARE(tagsOf("ECO"), QStringList("C60"));
        QCOMPARE(allOf("line=\"(.*?)\"", textOf("games.pgn")), QStringList(2, "info string mark 2"));
    }

    void anIllegalMoveLeavesALegalPgnInAnyLocale() {
        const Hall hall;
        const ScriptedEngine cheat({{"go", {"say bestmove e1e3"}, "a7a5"}});
        testing::Shell shell("LC_ALL=fr_FR.UTF-8 TZ=IST-5:30 shoal-match " + duel(cheat, cheat) +
                             "-each tc=60 -pgnout file=games.pgn >/dev/null 2>&1 && PATH=$PATH:/usr/games pgn-extract "
                             "-s -C -7 games.pgn 2>&1");
        SHOAL_CONTAINS(QString(shell.output()), "\n\n1. a3 a5 0-1\n");
        SHOAL_CONTAINS(textOf("games.pgn"), "White makes an illegal move: e1e3}");
        QCOMPARE(tagsOf("PlyCount"), QStringList("3"));
        const QString stamp = tagsOf("GameStartTime").at(0);
        QVERIFY2(stamp.endsWith(" +0530"), qPrintable(stamp));
        const QDateTime began = QDateTime::fromString(stamp.chopped(6) + "+05:30", Qt::ISODate);
        QVERIFY(began.isValid() && std::abs(began.secsTo(QDateTime::currentDateTime())) < 600);
    }
};

SHOAL_SUITE(GameTextTest);

} // namespace shoal::tournament

#include "game_text_test.moc"
