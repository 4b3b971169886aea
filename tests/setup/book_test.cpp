#include "core/setup/book.h"
#include "core/setup/epd.h"
#include "tests/setup/typed.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace shoal::setup {

using testing::errorOf;
using Moves = std::vector<std::string>;

class BookTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view ending = "4k3/8/8/8/8/8/4P3/4K3 b - -";

    /// Each has the number of its line as its move number.
    static std::string numberedLines(int count) {
        std::string text;
        for (int line = 1; line <= count; ++line)
            text += fmt::format("{} 0 {}\n", ending, line);
        return text;
    }

    static std::string linesOf(const Book& book, int count) {
        std::vector<std::string> lines;
        lines.reserve(count);
        for (int place = 0; place < count; ++place)
            lines.push_back(splitWords(book.at(place).fen).back());
        return joined(lines, " ");
    }

    Result<Book> read(std::string_view text, BookSettings settings = {}, std::int64_t wanted = 1000,
                      referee::Rules rules = {}) {
        settings.file = m_folder.filePath("book");
        save(settings.file, text);
        const auto referee = QCoro::waitFor(referee::appoint(std::move(rules))).value();
        return QCoro::waitFor(Book::read(settings, 42, wanted, referee.get()));
    }

    Result<Book> readPgn(std::string_view text, std::optional<int> plies = {}) {
        return read(text, {.kind = BookSettings::Kind::Pgn, .plies = plies});
    }

    QTemporaryDir m_folder;

private slots:
    void noBookIsTheUsualStart() {
        QCOMPARE(Book().size(), 1);
        QVERIFY(Book().at(5) == Opening());
    }

    void shufflesAsFastchessDoes() {
        QCOMPARE(linesOf(read(numberedLines(200), {.isShuffled = true}, 5).value(), 5), "7 2 133 12 46");
        QCOMPARE(linesOf(read(numberedLines(200), {.isShuffled = true, .start = 203}).value(), 3), "133 12 46");
    }

    void startsWhereToldAndGoesRound() {
        QCOMPARE(linesOf(read(numberedLines(3), {.start = 2}).value(), 5), "2 3 1 2 3");
        QCOMPARE(linesOf(read(numberedLines(9000), {.start = 8999}, 3).value(), 3), "8999 9000 1");
        QCOMPARE(linesOf(read(numberedLines(9000), {.start = 4000}, 2).value(), 2), "4000 4001");
    }

    void checksOnlyWhatIsPlayed() {
        const std::string text = numberedLines(2) + "rubbish\n";
        QCOMPARE(read(text, {}, 2)->size(), 2);
        SHOAL_CONTAINS(errorOf(read(text, {}, 3)), "book, line 3: ");
    }

    void everyFenHasSixCleanFields() {
        for (const auto& [rest, counters] : {std::pair(" hmvc 7; fmvn 31;", "7 31"),
                                             {" 0 1;", "0 1"},
                                             {" 7 31\r\n", "7 31"},
                                             {"", "0 1"},
                                             {" 7 31;", "0 1"},
                                             {" c0 \"a; fmvn 9\"; hmvc 2;", "2 1"}})
            QCOMPARE(read(std::string(ending) + rest).value().at(0).fen, fmt::format("{} {}", ending, counters));
    }

    void theFenIsRewritten() {
        const Book book =
            read("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - id \"Start\";\n4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1")
                .value();
        QVERIFY((book.at(0) == Opening{.name = "Start"}));
        QCOMPARE(book.at(1).fen, "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
        QCOMPARE(read("4k3/8/8/8/8/8/8/6KR w K - 0 1", {}, 1, {.chess960 = true})->at(0).fen,
                 "4k3/8/8/8/8/8/8/6KR w H - 0 1");
    }

    void variantsKeepTheirOwnFields() {
        QCOMPARE(parseEpd("k7/8/8/K7[Pp] b KQkq - 3 3;", false).fen, "k7/8/8/K7[Pp] b KQkq - 3 3");
        QCOMPARE(parseEpd("k8/9/9/K8[] b 3 2; id x;", false).fen, "k8/9/9/K8[] b 3 2");
        QCOMPARE(parseEpd("k7/8/8/K7 w - - 3+3 0 1 bm a1;", false).fen, "k7/8/8/K7 w - - 3+3 0 1");
        QCOMPARE(parseEpd("k7/8/8/K7 w - - 3+3 hmvc 4; fmvn 5;", false).fen, "k7/8/8/K7 w - - 3+3 4 5");
    }

    void aVariantsBookIsCheckedByItsOwnRules() {
        const referee::Rules crazyhouse{.variant = "crazyhouse"};
        const std::string fen = "4k3/8/8/8/8/8/8/4K3[Nn] b - - 3 3";
        QCOMPARE(read(fen + ";", {}, 1, crazyhouse).value().at(0).fen, fen);
        const BookSettings pgn{.kind = BookSettings::Kind::Pgn};
        QCOMPARE(read("1. e4 d5 2. exd5 Qxd5 3. P@e4", pgn, 1, crazyhouse).value().at(0).moves.back(), "P@e4");
        SHOAL_CONTAINS(errorOf(read("1. e4 N@e5", pgn, 1, crazyhouse)), "line 1: 1... N@e5 is not a legal move");
        SHOAL_CONTAINS(errorOf(read(fen, {}, 1, {.variant = "xiangqi"})), "book, line 1: ");
    }

    void readsBooksAsPeopleSaveThem() {
        const std::string text =
            fmt::format("\xEF\xBB\xBFMy book, 1/2/2024\r\n\r\n  {0} 0 1 \r\n# {0} 0 9\n{0} 0 2\r{0} 0 3\n\n", ending);
        QCOMPARE(linesOf(read(text).value(), 4), "1 2 3 1");
        const QString wide = u'\xFEFF' + QString::fromStdString(numberedLines(2));
        QCOMPARE(read(std::string_view(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()))->size(), 2);
    }

    void aGameGivesItsMainLine() {
        const std::string text = "[Opening \"Open\"]\n[Variation \"Calm\"]\n\n1. e4 {best} e5 (1... c5) 2. Nf3 *\n\n"
                                 "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 9\"]\n\n9. O-O *\n";
        const Book book = readPgn(text).value();
        QVERIFY((book.at(0) == Opening{"", {"e2e4", "e7e5", "g1f3"}, "Open, Calm"}));
        QVERIFY((book.at(1) == Opening{"4k3/8/8/8/8/8/8/4K2R w K - 0 9", {"e1g1"}, ""}));
        QCOMPARE(readPgn(text, 1)->at(0).moves, Moves{"e2e4"});
    }

    void aMoveThatEndsTheGameIsDropped() {
        QCOMPARE(readPgn("1. f3 e5 2. g4 Qh4# 3. a3")->at(0).moves, (Moves{"f2f3", "e7e5", "g2g4"}));
        QCOMPARE(readPgn("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4")->at(0).moves.size(), 7);
    }

    void aFaultIsNamedWithItsPlace() {
        SHOAL_CONTAINS(errorOf(readPgn("1. d4 *\r\n\r\n1. e4 e5\r\n2. Ke3 Nc6 3. Nf3 *")),
                       "book, line 4: 2. Ke3 is not a legal move");
        SHOAL_CONTAINS(errorOf(readPgn("[Event \"?\"]\n[FEN \"8/8 w\"]\n\n*")), "book, line 2: ");
        SHOAL_CONTAINS(errorOf(readPgn("1. e4\n{never closed")), "book, line 2: a comment is never closed");
        SHOAL_CONTAINS(errorOf(read("\n4k3/8/8/8/8/8/4P3/4K3 w K - 0 1")), "book, line 2: ");
        SHOAL_CONTAINS(errorOf(read(numberedLines(1) + std::string(100'000, '8'))),
                       "book, line 2: the line is too long");
        SHOAL_CONTAINS(errorOf(read("\n\n\x7f\x02junk")), "book, line 3: the byte 0x02 is not text");
        SHOAL_CONTAINS(errorOf(readPgn("\x89\x01junk")), "book, line 1: the byte 0x01 is not text");
    }

    void aBookMustHaveOpenings() {
        SHOAL_CONTAINS(errorOf(read("\x1f\x8b\x08")), "book: unexpected end of file");
        SHOAL_CONTAINS(errorOf(read("")), "No openings found");
        SHOAL_CONTAINS(errorOf(read("[Event \"?\"]\n\n1. e4 1/2-1/2\n")), "read as EPD");
        SHOAL_CONTAINS(errorOf(readPgn(numberedLines(3))), "read as PGN");
        SHOAL_CONTAINS(errorOf(QCoro::waitFor(Book::read({.file = "absent.epd"}, 0, 1, nullptr))),
                       "absent.epd does not exist");
    }
};

SHOAL_SUITE(BookTest);

} // namespace shoal::setup

#include "book_test.moc"
