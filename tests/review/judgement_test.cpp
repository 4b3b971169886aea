#include "core/review/judgement.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal::review {

using chess::Centipawns;
using chess::MateIn;

class JudgementTest : public QObject {
    Q_OBJECT

    static std::string_view glyphFor(const chess::Score& before, const chess::Score& after) {
        const auto mark = judge(before, after);
        return mark ? glyphOf(*mark) : "";
    }

private slots:
    /// From level, 5, 10 and 15 points of the win percentage go at 54.5, 110.1 and 168.1 centipawns.
    void marksALossOfChances() {
        for (const auto& [after, glyph] :
             {std::pair{300, ""}, {-54, ""}, {-55, "?!"}, {-110, "?!"}, {-111, "?"}, {-168, "?"}, {-169, "??"}})
            QCOMPARE(glyphFor(Centipawns{0}, Centipawns{after}), glyph);
        QCOMPARE(glyphFor(Centipawns{1200}, Centipawns{900}), "");
    }

    void marksAMateByWhatIsLeftWithoutIt() {
        QCOMPARE(glyphFor(MateIn{2}, MateIn{9}), "");
        QCOMPARE(glyphFor(MateIn{2}, Centipawns{1000}), "?!");
        QCOMPARE(glyphFor(MateIn{2}, Centipawns{701}), "?");
        QCOMPARE(glyphFor(MateIn{2}, Centipawns{700}), "??");
        QCOMPARE(glyphFor(MateIn{2}, MateIn{-3}), "??");
        QCOMPARE(glyphFor(Centipawns{-1000}, MateIn{-3}), "?!");
        QCOMPARE(glyphFor(Centipawns{-701}, MateIn{-3}), "?");
        QCOMPARE(glyphFor(Centipawns{0}, MateIn{-3}), "??");
        QCOMPARE(glyphFor(MateIn{-5}, MateIn{-1}), "");
        QCOMPARE(glyphFor(Centipawns{0}, MateIn{3}), "");
    }

    /// Losing 20 points is 41.0% accurate. Beside a perfect move of weight 0.5, that makes means of 43.8 and 58.2.
    void averagesAccuracy() {
        const std::array percents{50.0, 50.0, 50.0, 30.0};
        const auto accuracy = accuracyOf(percents, chess::Color::White);
        QCOMPARE(qRound(10 * accuracy.white.value()), 510);
        QCOMPARE(qRound(10 * accuracy.black.value()), 1000);
        QVERIFY(!accuracyOf(std::span(percents).first(2), chess::Color::Black).white);
    }

    void accuracyIsAPercentageAndBlindToColour() {
        QVERIFY(rc::check([] {
            std::vector<double> percents;
            std::vector<double> mirrored;
            for (const int percent : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 101))) {
                percents.push_back(percent);
                mirrored.push_back(100 - percent);
            }
            const double white = accuracyOf(percents, chess::Color::White).white.value_or(0);
            RC_ASSERT(white >= 0 && white < 100.001);
            RC_ASSERT(std::abs(white - accuracyOf(mirrored, chess::Color::Black).black.value_or(0)) < 1e-9);
        }));
    }
};

SHOAL_SUITE(JudgementTest);

} // namespace shoal::review

#include "judgement_test.moc"
