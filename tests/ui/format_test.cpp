#include "tests/support/suite.h"
#include "ui/parts/format.h"

#include <QApplication>
#include <QTextDocumentFragment>

namespace shoal::ui {

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void clocksShowTenthsOnlyWhenShort() {
        QCOMPARE(Format::clock(-5ms), "0:00.0");
        QCOMPARE(Format::clock(8'699ms), "0:08.6");
        QCOMPARE(Format::clock(29'999ms), "0:29.9");
        QCOMPARE(Format::clock(30s), "0:30");
        QCOMPARE(Format::clock(1h + 2min + 3s), "1:02:03");
    }

    void spansTakeAFittingUnit() {
        QCOMPARE(Format::span(41ms), "41 ms");
        QCOMPARE(Format::span(450ms), "0.4 s");
        QCOMPARE(Format::span(14'900ms), "14 s");
        QCOMPARE(Format::span(38min), "38 min");
        QCOMPARE(Format::span(2h + 14min), "2 h 14 min");
        QCOMPARE(Format::timeControl({.base = 10s, .increment = 100ms}), "10 s + 0.1 s");
    }

    void evalsHaveASignUnlessTheyRoundToZero() {
        QCOMPARE(Format::eval(events::Pawns{0.35}), "+0.35");
        QCOMPARE(Format::eval(events::Pawns{-0.004}), "0.00");
        QCOMPARE(Format::eval(events::Pawns{-250}), "-250");
        QCOMPARE(Format::eval(events::MateIn{5}), "M5");
        QCOMPARE(Format::eval(events::MateIn{0}), "Mate");
        QCOMPARE(Format::eval(events::MateIn{-5}), "-M5");
        QCOMPARE(Format::eval({}), "");
    }

    void countsStayShort() {
        QCOMPARE(Format::count(22'906), "22,906");
        QCOMPARE(Format::roughCount(950), "950");
        QCOMPARE(Format::roughCount(9'000), "9.0 k");
        QCOMPARE(Format::roughCount(999'900), "1.0 M");
        QCOMPARE(Format::speed(475'000), "475 kn/s");
        QCOMPARE(Format::points(0.5), "½");
        QCOMPARE(Format::points(9.5), "9½");
    }

    void aCancelledGameIsNoDraw() {
        QCOMPARE(Format::result({.outcome = events::Outcome::Draw, .reason = events::Reason::Cancelled}),
                 "No result · cancelled");
    }

    void toolTipsKeepMarkupAsText() {
        const QString name = "<b>A&amp;B</b><img/src=x>";
        QCOMPARE(QTextDocumentFragment::fromHtml(Format::toolTip(name)).toPlainText(), name);
    }
};

SHOAL_SUITE(FormatTest, QApplication);

} // namespace shoal::ui

#include "format_test.moc"
