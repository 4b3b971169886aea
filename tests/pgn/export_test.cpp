#include "tests/pgn/imported.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <rapidcheck.h>

#include <random>

namespace shoal::pgn {
namespace {

using namespace testing;
using namespace events;

/// Each game's moves as pgn-extract reads them, after anything that it objects to.
Words movesByPgnExtract(const std::string& text) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("/usr/games/pgn-extract", {"-s", "-Wuci", "--notags", "--noresults", "-C", "-w100000"});
    process.write(QByteArray::fromStdString(text));
    process.closeWriteChannel();
    if (!process.waitForFinished())
        return {"pgn-extract: " + process.errorString().toStdString()};
    Words games;
    for (const QString& line : QString::fromUtf8(process.readAll()).split('\n', Qt::SkipEmptyParts))
        games.push_back(line.trimmed().toLower().toStdString());
    return games;
}

/// The events of a game, which are free to be changed: a start, a round, and then those of the board.
std::vector<Event> eventsOfGame(std::string_view text) {
    std::vector<Event> told;
    Importer importer([&](const Event& event) { told.push_back(event); }, [](const Complaint&) {});
    importer.read(text);
    importer.finish();
    for (Event& event : told) {
        if (auto* move = std::get_if<BestMove>(&event.body))
            move->info.history.clear();
    }
    return told;
}

std::string exportedWithout(const Words& lost, bool startIsLost = false) {
    std::vector<Event> told = eventsOfGame("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0");
    std::erase_if(told, [&](const Event& event) {
        const auto* move = std::get_if<BestMove>(&event.body);
        return move ? std::ranges::count(lost, move->info.moveAndFen.san) > 0
                    : startIsLost && std::holds_alternative<StartOfGame>(event.body);
    });
    return exported(stateAfter(told));
}

std::string movetextOf(const std::string& game) {
    return joined(splitWords(game.substr(game.find("\n\n"))), " ");
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsWrittenInExportFormat() {
        const Imported read("[Event \"Cup\"] [Round \"2.1\"] [White \"Ann\"] [Black \"Bob\"] [Opening \"Barnes\"]\n"
                            "1. f3 {book} e5 {+0.50/12 0.5s} 2. g4 Qh4 {+M1/3 0.01s, Black mates} 0-1");
        QCOMPARE(exported(read.state), R"([Event "Cup"]
[Site "?"]
[Date "????.??.??"]
[Round "2.1"]
[White "Ann"]
[Black "Bob"]
[Result "0-1"]
[Opening "Barnes"]
[Termination "normal"]
[TerminationDetails "checkmate"]

1. f3 {book} 1... e5 {[%eval -0.50,12] [%emt 0:00:00.5]} 2. g4 Qh4#
{[%eval #-1,3] [%emt 0:00:00.01]} 0-1

)");
    }

    void pgnExtractReadsEveryMove() {
        const Feed feed = makeFeed({.games = 12, .longestGame = 300, .running = 1});
        const std::string text = exported(stateAfter(feed.events));
        Words expected;
        for (const FeedGame& game : feed.games)
            expected.push_back(joined(game.moves, " "));
        QCOMPARE(movesByPgnExtract(text), expected);
        for (std::string_view rest = text; !rest.empty();)
            QVERIFY(takeUntil(rest, '\n').size() < 80);
    }

    void sanIsStandardWhateverTheFeedSpelled() {
        std::vector<Event> told = eventsOfGame("[FEN \"5k2/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O Kg7 *");
        std::get<BestMove>(told.at(3).body).info.moveAndFen.san = "0-0";
        QCOMPARE(movetextOf(exported(stateAfter(told))), "1. O-O+ Kg7 *");
    }

    void chess960IsTagged() {
        const std::string text = exported(Imported("[FEN \"4k3/8/8/8/8/8/8/1R4K1 w B - 0 1\"] 1. O-O-O Ke7 *").state);
        QVERIFY(contains(text, "[FEN \"4k3/8/8/8/8/8/8/1R4K1 w Q - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n"));
        QCOMPARE(movesByPgnExtract(text).size(), 1U);
        QCOMPARE(Imported(text).sans(), "O-O-O Ke7");
    }

    void anotherVariantKeepsTheFeedsMoves() {
        const std::string start = "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1";
        const std::vector<Event> told{
            {.body = StartOfGame{.startFen = start, .variant = "crazyhouse"}},
            {.body = BestMove{{.uci = "N@f3", .fen = "4k3/8/8/8/8/5N2/8/4K3[] b - - 1 1", .moveAndFen = {"N@f3 }"}}}}};
        const std::string text = exported(stateAfter(told));
        QVERIFY(contains(text, start) && contains(text, "[Variant \"crazyhouse\"]"));
        QCOMPARE(movetextOf(text), "1. N@f3 *");
    }

    void namesStayText() {
        const std::string name = R"(a "b"] {c} \)";
        const std::vector<Event> told{{.body = StartOfGame{.white = {name}, .black = {"x\n[Result \"1-0\"]\x1b"}}}};
        const std::string text = exported(stateAfter(told));
        const Imported read(text);
        QCOMPARE(read.game().names.white, name);
        QCOMPARE(read.game().names.black, "x [Result \"1-0\"]");
        QCOMPARE(read.results(), "*");
    }

    void everyReasonSurvivesAndOnlyScoresCount() {
        for (int code = 0; code <= static_cast<int>(Reason::NotStarted); ++code) {
            const auto reason = static_cast<Reason>(code);
            const bool isWin = reason == Reason::Checkmate || reason == Reason::Resignation;
            const GameResult result{.outcome = isWin ? Outcome::WhiteWins : Outcome::Draw, .reason = reason};
            const std::vector<Event> told{{.body = StartOfGame{}}, {.body = EndOfGame{result}}};
            const Imported read(exported(stateAfter(told)));
            QCOMPARE(read.results(), result.counts() ? codeOf(result.outcome) : "*");
            QCOMPARE(reasonText(read.game()), describe(reason));
        }
    }

    void aShortGapIsFilledIn() {
        QCOMPARE(exportedWithout({"Nc6"}), exportedWithout({}));
        QCOMPARE(exportedWithout({"Nf3", "Nc6"}), exportedWithout({}));
    }

    void theLongestStretchIsPlayedAndTheRestKeptAsComments() {
        const std::string early = exportedWithout({"e5", "Nf3", "Nc6"});
        QCOMPARE(movetextOf(early), "{Earlier moves: 1. e4 (gap) 3. Bb5} 3... a6 4. Ba4 Nf6 5. O-O Be7 1-0");
        const std::string late = exportedWithout({"a6", "Ba4", "Nf6"});
        QCOMPARE(movetextOf(late), "1. e4 e5 2. Nf3 Nc6 3. Bb5 {After a gap: 5. O-O Be7} 1-0");
        const std::string unannounced = exportedWithout({"e4", "e5", "Nf3", "Nc6", "Bb5", "a6"}, true);
        QCOMPARE(movetextOf(unannounced), "{Earlier moves: 4. Ba4} 4... Nf6 5. O-O Be7 1-0");
        QCOMPARE(movesByPgnExtract(early + late + unannounced),
                 (Words{"a7a6 b5a4 g8f6 e1g1 f8e7", "e2e4 e7e5 g1f3 b8c6 f1b5", "g8f6 e1g1 f8e7"}));
    }

    void aSummaryHasItsResult() {
        const Feed feed = makeFeed({.games = 4, .boards = 1});
        const Imported read(exported(stateAfter(feed.events, state::State::Keep::GamesOnBoards)));
        QCOMPARE(read.sans(0), "");
        QCOMPARE(pointsOf(read.state), feed.points);
    }

    void importingAnExportGivesTheSameGames() {
        QVERIFY(rc::check([] {
            const Feed feed = makeFeed({.seed = *rc::gen::arbitrary<unsigned>(),
                                        .games = 6,
                                        .bookPlies = *rc::gen::inRange(4, 9),
                                        .running = *rc::gen::inRange(0, 2),
                                        .evalView = *rc::gen::element(EvalView::White, EvalView::Mover)});
            const state::State original = stateAfter(feed.events);
            const Imported read(exported(original));
            RC_ASSERT(read.complaints.empty());
            RC_ASSERT(csvReport(read.state) == csvReport(original));
            for (int index = 0; const FeedGame& game : feed.games) {
                RC_ASSERT(movesOf(read.game(index)) == game.moves);
                if (game.result)
                    RC_ASSERT(toPgn(read.state, read.game(index)) == toPgn(original, gameAt(original, index)));
                ++index;
            }
        }));
    }

    void aFeedWithAnyLossesGivesLegalPgn() {
        QVERIFY(rc::check([] {
            const unsigned seed = *rc::gen::arbitrary<unsigned>();
            Feed feed = makeFeed({.seed = seed, .games = 4, .longestGame = 20});
            std::mt19937 random(seed);
            std::erase_if(feed.events, [&](const Event&) { return random() % 3 == 0; });
            for (Event& event : feed.events) {
                if (auto* move = std::get_if<BestMove>(&event.body))
                    move->info.history.clear();
            }
            const state::State original = stateAfter(feed.events);
            const Imported read(exported(original));
            RC_ASSERT(read.complaints == Words{});
            RC_ASSERT(gamesOf(read.state).size() == gamesOf(original).size());
        }));
    }
};

SHOAL_SUITE(ExportTest);

} // namespace shoal::pgn

#include "export_test.moc"
