#include "core/base/text.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void takesTextApart() {
        std::string_view text = " \tone  two:three\r\n";
        QCOMPARE(takeWord(text), "one");
        QCOMPARE(takeUntil(text, ':'), "  two");
        QVERIFY(!skipPrefix(text, "x") && skipPrefix(text, "th"));
        QCOMPARE(trimmed(takeUntil(text, ':')), "ree");
        QCOMPARE(takeWord(text), "");
    }

    void joiningUndoesSplitting() {
        QVERIFY(rc::check([] {
            const auto word = rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange('!', '~')));
            const auto words = *rc::gen::container<std::vector<std::string>>(word);
            RC_ASSERT(splitWords(joined(words, " \t\n")) == words);
        }));
    }

    void aNumberIsTheWholeText() {
        QCOMPARE(parseNumber<int>("+12"), 12);
        QCOMPARE(parseNumber<int>("-12"), -12);
        QCOMPARE(parseNumber<std::int64_t>("5000000000"), 5'000'000'000);
        QCOMPARE(parseNumber<double>("0.25"), 0.25);
        for (const char* text : {"", "+", "+-1", "++1", "1 ", " 1", "1.0", "0x1", "5000000000"})
            QVERIFY2(!parseNumber<int>(text), text);
    }

    void caseIsThatOfAscii() {
        QCOMPARE(lowered("Skill LEVEL É"), "skill level É");
        QVERIFY(equalIgnoringCase("Hash", "hASH"));
        QVERIFY(!equalIgnoringCase("Hash", "Hash "));
    }

    void brokenUtf8IsRepaired() {
        QCOMPARE(repairedUtf8("Géza ♞"), "Géza ♞");
        QCOMPARE(repairedUtf8("G\xe9za"), "G\uFFFDza");
    }

    void anyBytesBecomeSafeOnATerminal() {
        QCOMPARE(printable("a\x1b[2J\nb\u009b"), "a [2J b ");
        QVERIFY(rc::check([](const std::string& bytes) {
            RC_ASSERT(QByteArrayView(repairedUtf8(bytes)).isValidUtf8());
            const std::string safe = excerpt(bytes, 20);
            RC_ASSERT(QByteArrayView(safe).isValidUtf8());
            RC_ASSERT(std::ranges::none_of(safe, isControl));
        }));
    }

    void anExcerptShowsThatItIsCut() {
        QCOMPARE(excerpt("abc", 3), "abc");
        QCOMPARE(excerpt("abcd", 3), "abc...");
        QCOMPARE(excerpt("ab♞", 3), "ab...");
    }
};

SHOAL_SUITE(TextTest);

} // namespace shoal

#include "text_test.moc"
