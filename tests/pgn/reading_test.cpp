#include "core/pgn/reader.h"
#include "tests/pgn/imported.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal::pgn {

using namespace testing;
using events::Reason;

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void commentsVariationsAndGlyphsAreNoMoves() {
        const Imported read(
            "{intro} 1. e4 {+0.31/12 0.5s} e5 { 0/1 8} ({or} 1... c5 (1... e6)) 2. Nf3 $1 {[%clk 0:01:00]} {more} *");
        QCOMPARE(read.sans(), "e4 e5 Nf3");
        QCOMPARE(read.results(), "*");
        QCOMPARE(standingsOf(read.state).games, 0);
        QCOMPARE(read.complaints, Words{});
    }

    void movesAreReadHoweverTheyAreSpelled_data() {
        QTest::addColumn<QByteArray>("moves");
        const auto row = [](const char* name, const char* moves) { QTest::newRow(name) << QByteArray(moves); };
        row("tight", "1.e4 e5 2.Nf3{a}Nc6(2...d6)3.Bc4$1 Bc5 4.O-O");
        row("no numbers", "e4 e5 Nf3 Nc6 Bc4 Bc5 0-0");
        row("judged", "1. e4! 1. ... e5?! 2. Nf3 !? Nc6 +- 3. Bc4 ± Bc5 = 4. O-O");
        row("coordinates", "1. e2e4 e7e5 2. g1f3 b8c6 3. f1c4 f8c5 4. e1g1");
        row("long", "1. e2-e4 e7-e5 2. Ng1f3 Nb8c6 3. Bf1-c4 Bf8c5 4. O-O");
        row("line comments", "1. e4 ; 1-0 {\ne5\n% 2. d4\n2. Nf3 Nc6 3. Bc4 Bc5 4. O-O");
        row("syntax in a comment", "1. e4 {1-0 ( ;\n[Event \"x\"]\n} e5 2. Nf3 (2. f4 {)} 0-1) Nc6 3. Bc4 Bc5 4. O-O");
    }

    void movesAreReadHoweverTheyAreSpelled() {
        QFETCH(QByteArray, moves);
        const Imported read(gameText("1", moves.toStdString(), "1/2-1/2"));
        QCOMPARE(read.sans(), "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O");
        QCOMPARE(read.results(), "1/2-1/2");
        QCOMPARE(read.complaints, Words{});
    }

    void filesAsPeopleSaveThemGiveTheCleanResult_data() {
        QTest::addColumn<QByteArray>("saved");
        const QByteArray clean = QByteArray::fromStdString(cleanFile());
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("joined files with BOMs") << with("[Event", "\xEF\xBB\xBF[Event");
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("Latin-1") << QString::fromUtf8(clean).toLatin1();
        QTest::newRow("no blank lines") << with("\n\n", "\n");
        QTest::newRow("one line") << with("\n", " ");
        QTest::newRow("title") << "2027. Games of the [Spring] Cup (final)\n\n" + clean;
        QTest::newRow("prose between games") << with("[Event", "Next game:\n[Event");
        QTest::newRow("letter case") << with("[White", "[WHITE").replace("[Result", "[result");
        QTest::newRow("padded tags") << with("[Black ", "[ Black\t ").replace("\"]", "\" ]");
        QTest::newRow("no result tokens") << with(" 1-0\n", "\n").replace(" 0-1\n", "\n");
        QTest::newRow("no result tags") << with("[Result", "[Other");
        QTest::newRow("no last line end") << clean.trimmed();
        QTest::newRow("end-of-file mark") << clean + '\x1a';
    }

    void filesAsPeopleSaveThemGiveTheCleanResult() {
        QFETCH(QByteArray, saved);
        const Imported read(saved.toStdString());
        QCOMPARE(pointsOf(read.state), (Points{{"Ann", 1}, {"Zoë", 1}}));
        QVERIFY(read.state == Imported(cleanFile()).state);
        QCOMPARE(read.complaints, Words{});
        QVERIFY(looksLikePgn(saved.toStdString()));
    }

    void feedsAndJunkAreNoPgn() {
        QVERIFY(looksLikePgn("1. e4 e5"));
        QVERIFY(looksLikePgn("{intro}\n1.d4"));
        QVERIFY(looksLikePgn("; by hand\ne4 e5"));
        QVERIFY(!looksLikePgn(toNdjson(makeFeed({.games = 1}).events)));
        for (const char* text : {"", "Dear all,\n1. Buy milk\n", "[1, 2]", R"([{"type":"Info"}])", "[Section]\nkey=1",
                                 "e4 e5\",\"depth\":3}\n", R"({"pv":"1. e4 e5","x":{"y":1}})"})
            QVERIFY2(!looksLikePgn(text), text);
    }

    void tagValuesKeepQuotesAndBackslashes() {
        const Imported read(
            "[Event \"C:\\games\\\"]\n[White \"a \\\"b\\\"] \\\\\"]\n[Black \"the \"best\" {one}\"]\n1-0");
        QCOMPARE(read.state.tournamentOf(read.game()).name(), "C:\\games\\");
        QCOMPARE(read.game().names.white, "a \"b\"] \\");
        QCOMPARE(read.game().names.black, "the \"best\" {one}");
    }

    void gamesWithoutTagsOrMovesAreToldApart() {
        QCOMPARE(Imported("1. e4 e5 1-0 1. d4 d5\n\n1. c4 c5 ½-½").results(), "1-0 * 1/2-1/2");
        QCOMPARE(Imported("[Event \"a\"]\n[Result \"1-0\"]\n\n[Event \"a\"]\n[Result \"0-1\"]\n").results(), "1-0 0-1");
    }

    void anIllegalMoveCostsOnlyTheRestOfItsGame() {
        const Imported read(gameText("1", "1. e4 e5\r\n2. Ke3 Nc6", "1-0") + gameText("2", "1. d4 what", "0-1"));
        QCOMPARE(read.complaints, (Words{"9: 2. Ke3 is not a legal move", "18: 1... what is not a legal move"}));
        QCOMPARE(read.sans(0), "e4 e5");
        QCOMPARE(read.sans(1), "d4");
        QCOMPARE(read.results(), "1-0 0-1");
    }

    void brokenSyntaxIsNamedAndSparesTheNextGame() {
        const std::string cut = gameText("1", "1. e4 {0.1/2} e5 {0.", "1-0");
        const Imported read(cut.substr(0, cut.rfind(" 1-0")) + gameText("2", "1. d4 {0.2/3} (1. c4", "0-1") +
                            "[White \"Cy\"]\n[Black Di]\n1. c4 1-0\n[FEN \"8/8 w\"]\n1. e4 0-1");
        QCOMPARE(read.complaints,
                 (Words{"8: a comment is never closed", "15: a variation is never closed", "18: a tag is malformed",
                        "20: the FEN tag is wrong: the board is not that of chess"}));
        QCOMPARE(read.results(), "1-0 0-1 1-0 0-1");
        QCOMPARE(read.sans(1), "d4");
    }

    void aGameOverTheLimitIsSkipped() {
        const std::string huge = gameText("1", "1. e4 {" + std::string(Reader::longestGame, 'x') + '}', "1-0");
        const Imported read(huge + gameText("2", "1. d4", "0-1"));
        QCOMPARE(read.complaints, Words{"1: a game or a line is longer than the limit of 4 MiB"});
        QCOMPARE(read.results(), "0-1");
    }

    void variationsNestToAnyDepth() {
        const Imported read("1. e4 " + std::string(200'000, '(') + "1. d4" + std::string(200'000, ')') + " e5 1-0");
        QCOMPARE(read.sans(), "e4 e5");
    }

    void gamesStartFromTheirFen() {
        const Imported read("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 7 31\"]\n31... Kd7 {book} 32. e4 *\n"
                            "[Variant \"fischerandom\"]\n[FEN \"4k3/8/8/8/8/8/8/6KR w K - 0 1\"]\n1. O-O *");
        QCOMPARE(read.game(0).fen, "8/3k4/8/8/4P3/8/8/4K3 b - - 0 32");
        QCOMPARE(playOf(read.game(0)).rootFen, "4k3/8/8/8/8/8/4P3/4K3 b - - 7 31");
        QCOMPARE(playOf(read.game(0)).bookPlies, 1);
        QCOMPARE(read.game(1).variant, "chess960");
        QCOMPARE(movesOf(read.game(1)), Words{"g1h1"});
    }

    void anotherVariantCountsWithoutMoves() {
        const Imported read("[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4 0-1");
        QCOMPARE(read.game().variant, "crazyhouse");
        QCOMPARE(read.sans(), "");
        QCOMPARE(pointsOf(read.state), (Points{{"White", 0}, {"Black", 1}}));
        QCOMPARE(read.complaints, Words{});
    }

    void endingsBecomeReasons() {
        const std::vector<std::pair<const char*, Reason>> cases{
            {"1. f3 e5 2. g4 Qh4# 0-1", Reason::Checkmate},
            {"1. e4 {+M1/9 0.1s, White mates} 1-0", Reason::Checkmate},
            {"1. e4 {Draw by stalemate} 1/2-1/2", Reason::Stalemate},
            {"1. e4 {Draw by fifty moves rule} 1/2-1/2", Reason::FiftyMoves},
            {"1. e4 {Draw by 3-fold repetition} 1/2-1/2", Reason::Repetition},
            {"1. e4 {Draw by insufficient mating material} 1/2-1/2", Reason::InsufficientMaterial},
            {"1. e4 {White wins by adjudication: SyzygyTB} 1-0", Reason::Tablebase},
            {"1. e4 {Draw by adjudication} 1/2-1/2", Reason::EvalAdjudication},
            {"1. e4 {Black loses on time (100ms overrun)} 1-0", Reason::TimeLoss},
            {"1. e4 {Black's connection stalls} 1-0", Reason::Stall},
            {"1. e4 {0.00/1 0.000s, Black disconnects} 1-0", Reason::Disconnect},
            {"1. e4 {Black resigns.} 1-0", Reason::Resignation},
            {"[Event \"\"] {White makes an illegal move: e1e3} 0-1", Reason::IllegalMove},
            {"[Termination \"Time forfeit\"] 1. e4 1-0", Reason::TimeLoss},
            {R"([Termination "adjudication"] [TerminationDetails "Black mates"] 1. e4 0-1)", Reason::Checkmate},
            {"[TerminationDetails \"TCEC resign rule\"] 1. e4 0-1", Reason::EvalAdjudication},
            {"1. e4 {avoiding stalemate} 1-0", Reason::Unknown},
            {"1. e4 {the rematch was cancelled} 1-0", Reason::Unknown}};
        for (const auto& [text, reason] : cases) {
            const Imported read(text);
            const auto& result = read.game().result;
            QVERIFY2(result && result->counts() && result->reason == reason, text);
        }
    }

    void gamesWithOneBookMakePairs() {
        const auto game = [](const char* white, const char* black, const char* book) {
            return fmt::format("[White \"{}\"] [Black \"{}\"] 1. {} {{book}} e5 {{0.1/1}} 1-0\n", white, black, book);
        };
        const Imported read(game("A", "B", "e4") + game("B", "A", "d4") + game("B", "A", "e4!"));
        QCOMPARE(standingsOf(read.state).rows.at(0).pairs, (stats::Pentanomial{0, 0, 1, 0, 0}));
    }

    void identicalGamesAllCountOnOneBoard() {
        const std::string game = gameText("1", "1. e4", "1-0");
        const Imported read(game + game + game);
        QCOMPARE(pointsOf(read.state), (Points{{"Ann", 3}, {"Bob", 0}}));
        QCOMPARE(read.state.boards().size(), 1);
        QCOMPARE(read.game(2).board, "1");
    }

    void eachEventIsATournament() {
        const Imported read(R"([Event "a"] 1-0 [Event "b"] 0-1 [Event "a"] 1-0)");
        QCOMPARE(pointsOf(read.state, {.tournament = "a"}), (Points{{"White", 2}, {"Black", 0}}));
    }

    void resultsAloneGiveTheSameStandings() {
        const std::string text = exported(stateAfter(makeFeed({.games = 24}).events));
        const Imported quick(text, Importer::Detail::Results);
        QCOMPARE(standingsText(quick.state), standingsText(Imported(text).state));
        QCOMPARE(standingsOf(quick.state).games, 24);
        QCOMPARE(quick.state.moves(), 0);
    }

    void resultsAloneGetTheSameComplaints() {
        const std::string text = gameText("1", "1. e4 {book} e5 2. Ke3", "1-0") + "[FEN \"8/8 w\"]\n\n1. e4 0-1";
        QCOMPARE(Imported(text).complaints.size(), 2);
        QCOMPARE(Imported(text, Importer::Detail::Results).complaints, Imported(text).complaints);
    }

    void anyJumbleOfTokensIsReadAlikeByteByByte() {
        QVERIFY(rc::check([] {
            const Words tokens{"[Event \"a\"]",
                               "[Result \"1-0\"]",
                               "[White \"",
                               "\"]",
                               "[",
                               "\\",
                               "{",
                               "}",
                               "(",
                               ")",
                               ";",
                               "%",
                               "\n",
                               "\r",
                               " ",
                               " ",
                               "1.",
                               "1",
                               ".",
                               "e4 ",
                               "e5",
                               "0-1",
                               "1/2",
                               "-1/2",
                               "*",
                               "$",
                               "\xEF\xBB\xBF",
                               "½-½",
                               "{book}"};
            const std::string text = joined(*rc::gen::container<Words>(rc::gen::elementOf(tokens)), "");
            Imported slow;
            for (const char& byte : text)
                slow.importer.read({&byte, 1});
            slow.importer.finish();
            const Imported whole(text);
            RC_ASSERT(slow.state == whole.state);
            RC_ASSERT(slow.complaints == whole.complaints);
        }));
    }

private:
    static std::string cleanFile() {
        const std::string text =
            gameText("1", "1. e4 {+0.31/12 0.5s} e5\n2. Nf3", "1-0") + gameText("2", "1. d4", "0-1");
        return QByteArray::fromStdString(text).replace("Bob", "Zoë").toStdString();
    }
};

SHOAL_SUITE(ReadingTest);

} // namespace shoal::pgn

#include "reading_test.moc"
