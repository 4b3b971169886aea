#include "core/feed/line_splitter.h"
#include "tests/support/replay.h"
#include "tests/support/suite.h"

namespace shoal::feed {
namespace {

using NumberedLines = std::vector<std::pair<std::int64_t, std::string>>;

NumberedLines split(std::string_view text, std::size_t pieceBytes) {
    LineSplitter splitter;
    NumberedLines lines;
    for (std::size_t start = 0; start < text.size(); start += pieceBytes) {
        splitter.add(text.substr(start, pieceBytes));
        while (const auto line = splitter.next())
            lines.emplace_back(line->number, line->text);
    }
    if (const auto line = splitter.rest())
        lines.emplace_back(line->number, line->text);
    return lines;
}

} // namespace

class LineSplitterTest : public QObject {
    Q_OBJECT

private slots:
    void dropsMarksBlanksAndLineEndsButCountsThem() {
        QVERIFY(split("\xEF\xBB\xBFone\r\n\r\n \t\n two \nthree", 100) ==
                NumberedLines({{1, "one"}, {4, "two"}, {5, "three"}}));
    }

    void theSizeOfThePiecesDoesNotMatter() {
        QVERIFY(rc::check([] {
            const auto text = *rc::gen::container<std::string>(rc::gen::element('a', 'b', ' ', '\r', '\n'));
            RC_ASSERT(split(text, *rc::gen::inRange(1, 9)) == split(text, text.size() + 1));
        }));
    }

    void aLinePastTheLimitCostsOnlyItself() {
        const std::string text = "one\n" + std::string(LineSplitter::maxLineBytes + (3 << 20), 'x') + "\nthree\n";
        QVERIFY(split(text, 1 << 20) == NumberedLines({{1, "one"}, {2, ""}, {3, "three"}}));
    }
};

SHOAL_SUITE(LineSplitterTest);

} // namespace shoal::feed

#include "line_splitter_test.moc"
