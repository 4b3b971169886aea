#include "core/state/schedule.h"
#include "tests/state/script.h"
#include "tests/support/suite.h"

namespace shoal::state {
namespace {

/// Seven games on two boards. The first took 10 minutes, and the next two are 4 and 0 minutes old.
Script underWay() {
    Script script;
    const auto at = [&](Duration time, const char* board, events::Body body) {
        script.envelope = {.gameId = board, .received = events::Timestamp(time)};
        script.tell(std::move(body));
    };
    events::PairingList list;
    for (int number = 1; number <= 7; ++number)
        list.pairings.push_back({{"A"}, {"B"}, number});
    at(0min, "", events::StartOfTournament{.games = 7, .gameDuration = 1h});
    at(0min, "", list);
    at(0min, "1", events::StartOfGame{.number = 1});
    at(6min, "2", events::StartOfGame{.number = 2});
    at(10min, "1", events::EndOfGame{{.white = "A", .black = "B", .gameTime = 10min}});
    at(10min, "1", events::StartOfGame{.number = 3});
    return script;
}

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameStartsWhenABoardIsFree() {
        std::vector<std::pair<int, Duration>> starts;
        for (const NextGame& game : announcedGames(underWay().state, {}, 10))
            starts.emplace_back(game.number, game.startsIn.value());
        QVERIFY(starts == (std::vector<std::pair<int, Duration>>{{4, 6min}, {5, 10min}, {6, 16min}, {7, 20min}}));
    }

    void theTournamentEndsWithItsLastGame() {
        Script script = underWay();
        QVERIFY(timeLeftIn(script.state) == 30min);
        script.tell(events::EndOfTournament{});
        QVERIFY(!timeLeftIn(script.state));
    }

    void beforeAnyResultTheFeedsOwnEstimateHolds() {
        Script script;
        script.tell(events::StartOfTournament{.games = 4, .gameDuration = 3min});
        script.start();
        QVERIFY(timeLeftIn(script.state) == 12min);
    }
};

SHOAL_SUITE(ScheduleTest);

} // namespace shoal::state

#include "schedule_test.moc"
