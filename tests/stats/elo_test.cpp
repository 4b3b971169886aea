#include "core/stats/elo.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>

namespace shoal::stats {
namespace {

bool isNear(std::optional<double> figure, double expected, double tolerance = 0.005) {
    return figure && std::abs(*figure - expected) <= tolerance;
}

} // namespace

class EloTest : public QObject {
    Q_OBJECT

private slots:
    void threeQuartersOfThePointsAre191Elo() {
        const Strength strength = strengthOf(Record{.wins = 60, .draws = 30, .losses = 10});
        QVERIFY(isNear(strength.elo, 190.85));
        QVERIFY(isNear(strength.eloError, 62.05, 0.01));
        QVERIFY(isNear(strength.los, 1.0));
    }

    void aPerfectScoreHasNoElo() {
        QVERIFY(!strengthOf(Record{.wins = 8}).elo);
        QVERIFY(!strengthOf(Record{}).elo);
    }

    void theOpponentsViewIsTheMirrorImage() {
        QVERIFY(rc::check([] {
            auto pairs = *rc::gen::container<Pentanomial>(rc::gen::inRange(1, 500));
            const Strength ours = strengthOf(pairs);
            std::ranges::reverse(pairs);
            const Strength theirs = strengthOf(pairs);
            RC_ASSERT(isNear(theirs.elo, -ours.elo.value_or(NAN)));
            RC_ASSERT(isNear(theirs.los, 1 - ours.los.value_or(NAN)));
        }));
    }
};

SHOAL_SUITE(EloTest);

} // namespace shoal::stats

#include "elo_test.moc"
