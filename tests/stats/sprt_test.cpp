#include "core/stats/duel.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>
#include <random>

namespace shoal::stats {

class SprtTest : public QObject {
    Q_OBJECT

    using enum Sprt::Model;
    using enum Sprt::Hypothesis;

private slots:
    void theBoundsFollowFromTheErrorRates() {
        const Sprt test{.alpha = 0.05, .beta = 0.2};
        QCOMPARE(test.upperBound(), std::log(16.0));
        QCOMPARE(test.lowerBound(), std::log(4 / 19.0));
        QVERIFY(test.accepts(2.78) == H1 && test.accepts(-1.56) == H0 && !test.accepts(2.77) && !test.accepts(-1.55));
        QVERIFY(test.isSound());
        for (const Sprt& unsound : {Sprt{5, 5}, Sprt{.elo1 = INFINITY}, Sprt{.alpha = 0}, Sprt{.alpha = 0.95}})
            QVERIFY(!unsound.isSound());
    }

    void withoutDrawsItIsACoinsLikelihoodRatio() {
        const Sprt test{.elo0 = 0, .elo1 = 400 * std::log10(1.5), .model = Logistic};
        const double expected = 70 * std::log(0.6 / 0.5) + 30 * std::log(0.4 / 0.5);
        QVERIFY(std::abs(test.llrOf(Record{.wins = 70, .losses = 30}) - expected) < 1e-3);
    }

    void theNormalizedModelIsNearItsGaussianLimit() {
        const Pentanomial pairs{400, 9000, 21000, 9500, 420};
        const double seen = strengthOf(pairs).normalizedElo.value_or(0);
        const double expected = 40320 * (seen * seen - (seen - 3) * (seen - 3)) / std::pow(normalizedEloScale, 2);
        QVERIFY(std::abs(Sprt{0, 3}.llrOf(pairs) / expected - 1) < 0.001);
    }

    void theBayesianModelWaitsForAWinAndALoss() {
        const Sprt test{.model = Bayesian, .countsPairs = false};
        QCOMPARE(test.llrOf(Record{.wins = 50, .draws = 50}), 0.0);
        QVERIFY(test.llrOf(Record{.wins = 50, .draws = 50, .losses = 1}) > 0);
    }

    void itIsFiniteAndTheOpponentsViewIsItsMirrorImage() {
        QVERIFY(rc::check([] {
            const auto count = rc::gen::element(0, 0, 1, 7, 300, 2'000'000);
            const auto elo = rc::gen::element(-1e300, -1500.0, -200.0, -3.0, 0.0, 5.0, 120.0, 500.0, 1e5);
            auto pairs = *rc::gen::container<Pentanomial>(count);
            const Sprt test{*elo, *elo, 0.05, 0.05, *rc::gen::element(Normalized, Logistic, Bayesian)};
            const Sprt mirrored{-test.elo1, -test.elo0, 0.05, 0.05, test.model};
            const double llr = test.llrOf(pairs);
            RC_ASSERT(std::isfinite(llr));
            RC_ASSERT(std::isfinite(test.llrOf(Record{pairs[0], pairs[1], pairs[2]})));
            std::ranges::reverse(pairs);
            RC_ASSERT(std::abs(llr + mirrored.llrOf(pairs)) < 0.01 * (1 + std::abs(llr)));
        }));
    }

    void aOneSidedMatchReachesTheRightBound() {
        for (Sprt test : {Sprt{0, 5}, Sprt{-1500, -500}, Sprt{500, 1500}}) {
            for (const auto& [model, countsPairs] :
                 {std::pair{Normalized, true}, {Normalized, false}, {Logistic, true}}) {
                test.model = model;
                test.countsPairs = countsPairs;
                for (const int halfPoints : {0, 2}) {
                    Duel duel;
                    for (int game = 0; game < 1000 && !test.accepts(duel.llr(test)); ++game)
                        duel.add(halfPoints, game / 2);
                    QVERIFY(test.accepts(duel.llr(test)) == (halfPoints == 0 ? H0 : H1));
                }
            }
        }
    }

    void pairsAreFoundInAnyOrder() {
        QVERIFY(rc::check([] {
            std::vector<std::pair<int, int>> games{{2, 1}, {0, 1}, {1, 2}, {1, 2}, {2, 3}, {1, 3}, {0, 4}};
            std::ranges::shuffle(games, std::mt19937(*rc::gen::arbitrary<unsigned>()));
            Duel duel;
            for (const auto& [halfPoints, pair] : games)
                duel.add(halfPoints, pair);
            RC_ASSERT(duel.games() == (Record{2, 3, 2}));
            RC_ASSERT(duel.pairedGames() == (Record{2, 3, 1}));
            RC_ASSERT(duel.pairs() == (Pentanomial{0, 0, 2, 1, 0}));
            RC_ASSERT(duel.splitPairs() == 1);
        }));
    }
};

SHOAL_SUITE(SprtTest);

} // namespace shoal::stats

#include "sprt_test.moc"
