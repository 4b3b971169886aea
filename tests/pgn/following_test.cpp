#include "tests/pgn/imported.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <random>

namespace shoal::pgn {

using namespace testing;

class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    void aGrowingGameShowsEachWholeMove() {
        Imported read;
        read.append("[White \"Ann\"]\n[Bla");
        read.append("ck \"Bob\"]\n\n1. e4 {book} e5 {bo");
        QCOMPARE(read.results(), "");
        read.append("ok} 2. Nf3 {+0.3/9 1s} Nc");
        QCOMPARE(read.sans(), "e4 e5 Nf3");
        read.append("6 ");
        QCOMPARE(read.sans(), "e4 e5 Nf3");
        read.append("{-0.2/9 1s}");
        QCOMPARE(read.sans(), "e4 e5 Nf3 Nc6");
        read.append(" 1/2");
        QCOMPARE(read.results(), "running");
        read.append("-1/2");
        QCOMPARE(read.results(), "1/2-1/2");
        QCOMPARE(read.state.moves(), 2);
        QCOMPARE(read.complaints, Words{});
    }

    void aLiveFileHoldsOneGameAfterAnother() {
        Imported read;
        read.rewrite(gameText("1", "1. e4", "*"));
        read.rewrite(gameText("1", "1. e4 e5", "*"));
        QCOMPARE(read.results(), "running");
        read.rewrite(gameText("1", "1. e4 e5 2. Nf3", "1-0"));
        read.rewrite(gameText("1", "1. e4 e5 2. Nf3", "1-0"));
        read.rewrite(gameText("2", "1. e4", "*"));
        QCOMPARE(read.results(), "1-0 running");
        QCOMPARE(read.state.moves(), 4);
        QCOMPARE(read.state.boards().size(), 1);
        read.importer.finish();
        QCOMPARE(read.results(), "1-0 *");
    }

    void anOldOrHalfWrittenCopyChangesNothing() {
        Imported read;
        const std::string latest = gameText("1", "1. e4 e5 2. Nf3", "*");
        read.rewrite(latest);
        for (std::size_t length = 0; length <= latest.size(); ++length)
            read.rewrite(latest.substr(0, length));
        read.rewrite(gameText("1", "1. e4", "*"));
        QCOMPARE(read.results(), "running");
        read.rewrite(gameText("1", "1. e4 e5 2. Nf3", "0-1"));
        read.rewrite(latest);
        QCOMPARE(read.results(), "0-1");
        QCOMPARE(read.state.moves(), 3);
    }

    void aGameThatIsReplacedIsAbandoned() {
        Imported read;
        read.rewrite(gameText("1", "1. e4", "*"));
        read.rewrite(gameText("2", "1. e4", "*"));
        read.rewrite(gameText("2", "1. d4", "*"));
        read.rewrite(gameText("3", "1. d4", "1-0"));
        QCOMPARE(read.results(), "* * * 1-0");
        QCOMPARE(read.state.boards().size(), 1);
    }

    void theGamesOfABroadcastHaveTheirOwnBoards() {
        Imported read;
        read.rewrite(gameText("1", "1. e4", "*") + gameText("2", "1. d4", "*") + gameText("3", "", "*"));
        read.rewrite(gameText("4", "1. b3", "*") + gameText("3", "1. c4", "*") + gameText("1", "1. e4 e5", "0-1") +
                     gameText("2", "1. d4", "*"));
        QCOMPARE(read.results(), "0-1 running running running");
        QCOMPARE(read.sans(2), "c4");
        QCOMPARE(read.state.boards().size(), 3);

        for (int copy = 0; copy < 2; ++copy)
            read.rewrite(gameText("4", "1. b3 e5", "*") + gameText("2", "1. d4", "*"));
        QCOMPARE(read.results(), "0-1 running * running");
    }

    void aGameFirstSeenInItsBookStillFindsItsPair() {
        const std::string moves = "1. e4 {book} e5 {book} 2. d4 {0.1/1}";
        Imported read;
        read.rewrite(gameText("1", "1. e4 {book}", "*"));
        read.rewrite(gameText("1", moves, "1-0"));
        read.rewrite(R"([White "Bob"] [Black "Ann"] )" + moves + " 0-1");
        QCOMPARE(standingsOf(read.state).games, 2);
        QCOMPARE(standingsOf(read.state).rows.at(0).pairs, (stats::Pentanomial{0, 0, 0, 0, 1}));
    }

    void aRewriteCountsOnlyTheGamesThatItAdds() {
        const std::string game = gameText("1", "1. e4", "1-0");
        Imported read;
        read.rewrite(game + game);
        read.rewrite(game + game + game);
        read.rewrite(gameText("1", "1. d4", "1-0"));
        QCOMPARE(standingsOf(read.state).games, 4);
    }

    void anIllegalMoveIsNamedOnce() {
        Imported read;
        read.rewrite(gameText("1", "1. e4 e4", "*"));
        read.rewrite(gameText("1", "1. e4 e4 2. d4", "1-0"));
        QCOMPARE(read.complaints.size(), 1U);
        QCOMPARE(read.results(), "1-0");
    }

    void unfinishedGamesTakeAtMost256Boards() {
        std::string text;
        for (int round = 0; round < 300; ++round)
            text += gameText(std::to_string(round), "1. e4", "*");
        Imported read;
        read.rewrite(text);
        read.rewrite(text);
        QCOMPARE(read.state.boards().size(), 256);
        QCOMPARE(gamesOf(read.state).size(), 300U);
    }

    void piecesPausesAndRewindsGiveTheStateOfOneRead() {
        const Words games{
            exported(stateAfter(makeFeed({.games = 2, .longestGame = 6}).events)),
            exported(stateAfter(makeFeed({.seed = 2, .games = 1, .longestGame = 6, .running = 1}).events)),
            gameText("1", "1. e4 e5 2. Nf3", "1-0"),
            gameText("1", "1. e4 e5 2. Nf3 (2. f4) Nc6", "*"),
            gameText("1", "1. e4 e5", "*"),
            gameText("1", "1. e4 d5 2. Ke3", "0-1"),
            gameText("2", "", "*"),
            gameText("3", "1. d4 {[%eval 0.1]} {[%clk 0:01:00]}\r\nd5 {[%eval 0.2]} {[%clk 0:00:50]}", "1-0"),
            "[Event \"Cup\"]\r\n[Result \"1-0\"]\r\n1. d4 d5\r\n"};
        QVERIFY(rc::check([&] {
            const std::string text =
                joined(*rc::gen::resize(6, rc::gen::container<Words>(rc::gen::elementOf(games))), "");
            std::mt19937 random(*rc::gen::arbitrary<unsigned>());
            Imported read;
            for (std::size_t place = 0, rewinds = 0; place < text.size();) {
                const std::string piece = text.substr(place, 1 + random() % (random() % 4 == 0 ? 200 : 8));
                read.importer.read(piece);
                place += piece.size();
                if (random() % 3 != 0)
                    read.importer.pause();
                if (random() % 25 == 0 && ++rewinds < 10) {
                    read.importer.rewind();
                    place = 0;
                }
            }
            read.importer.finish();
            const Imported once(text);
            RC_ASSERT(exported(read.state) == exported(once.state));
            RC_ASSERT(read.state == once.state);
            RC_ASSERT(read.complaints == once.complaints);
        }));
    }
};

SHOAL_SUITE(FollowingTest);

} // namespace shoal::pgn

#include "following_test.moc"
