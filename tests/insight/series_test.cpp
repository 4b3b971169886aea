#include "core/insight/network.h"
#include "core/insight/series.h"
#include "tests/insight/match.h"
#include "tests/support/suite.h"

namespace shoal::insight {

class SeriesTest : public QObject {
    Q_OBJECT

    static constexpr double endless = std::numeric_limits<double>::infinity();

    static std::string namesOf(const std::vector<Candidate>& candidates) {
        std::string names;
        for (const Candidate& candidate : candidates)
            names += candidate.latest.uci + (candidate.isPolicyOnly ? "?" : "");
        return names;
    }

private slots:
    void hasPointsOnlyForWhatWasSaid() {
        testing::Match match;
        match.tell(events::StartOfTournament{.evalView = events::EvalView::Mover});
        match.start("f3");
        match.play("e5 g4 Qh4#", events::Pawns{0.5}, [](events::BestMove& move) {
            move.info.nodes = 3000;
            move.info.moveTime = 2s;
        });
        match.play("g4 Qh4#");
        match.play("Qh4#", events::MateIn{0});
        const auto series = std::bind_front(seriesOf, match.game(), match.tournament());
        QCOMPARE(series(Color::White, Measure::Eval), Series());
        QCOMPARE(series(Color::Black, Measure::Eval), (Series{{1, 2, -0.5}, {3, 4, -endless}}));
        QCOMPARE(series(Color::Black, Measure::Speed), (Series{{1, 2, 1500}}));
        QCOMPARE(series(Color::Black, Measure::TablebaseHits), (Series{{1, 2, 0}}));
        QCOMPARE(series(Color::Black, Measure::Eps), Series());
        QCOMPARE(series(Color::White, Measure::Agreement), (Series{{2, 3, 2}}));
    }

    void scalesEvals() {
        using enum EvalScale;
        QCOMPARE(heightOf(-250, Linear), -10);
        QCOMPARE(heightOf(-7, Compressed), -6);
        QCOMPARE(heightOf(endless, Compressed), 12);
        QCOMPARE(evalLimitFor(0, Linear), 2);
        QCOMPARE(evalLimitFor(4.01, Linear), 6);
        QCOMPARE(evalLimitFor(endless, Linear), 10);
        QCOMPARE(evalLimitFor(11, Compressed), endless);
    }

    void choosesAxes() {
        QCOMPARE(ceilingOf({3, 57, 12}), 60);
        QCOMPARE(ceilingOf({9, 9, 9, 9, 9, 9, 9, 10, 11, 245}), 12);
        QCOMPARE(ceilingOf({3}), 4);
        QCOMPARE(ceilingOf({0, 0, 0, 0, 0, 0, 0, 0, 0, 900}), 1000);
        QVERIFY(needOwnAxes({{.value = 5}}, {{.value = 40}, {.value = 60}}));
        QVERIFY(!needOwnAxes({{.value = 5}}, {{.value = 49}}));
        QVERIFY(!needOwnAxes({}, {{.value = 49}}));
    }

    void followsANetworksCandidates() {
        const auto move = [](const char* name, int visits, double q, double policy = 1) {
            return events::NetworkMove{.uci = name, .visits = visits, .policy = policy, .q = q};
        };
        const NetworkSamples samples{
            Shared(events::NetworkSample{{move("b", 3, 0.1), move("a", 1, 0)}}),
            Shared(events::NetworkSample{{move("a", 50, 0.3), move("b", 20, 0.4), move("c", 10, -0.7), move("d", 8, 0),
                                          move("e", 6, 0), move("f", 4, 0), move("g", 2, 0.2, 60)}})};
        QCOMPARE(namesOf(candidatesOf(samples, Ranking::Visits)), "abdefg?");
        QCOMPARE(namesOf(candidatesOf(samples, Ranking::Q)), "bagde");
        QCOMPARE(candidatesOf(samples, Ranking::Visits)[0].samples,
                 (std::vector<Candidate::Sample>{{4, 0.25, 0}, {100, 0.5, 0.3}}));
        QVERIFY(candidatesOf({}, Ranking::Q).empty());
    }
};

SHOAL_SUITE(SeriesTest);

} // namespace shoal::insight

#include "series_test.moc"
