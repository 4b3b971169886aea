#include "core/insight/eco.h"
#include "core/insight/pair.h"
#include "tests/insight/match.h"
#include "tests/support/suite.h"

namespace shoal::insight {

class PairTest : public QObject {
    Q_OBJECT

private slots:
    void pairsGamesInTheirOrder() {
        testing::Match match;
        for (const std::string_view game : {"ABx", "ABx", "BAy", "BAx!", "BAx", "CAx", "BAx", "AB", "BA"}) {
            match.start({},
                        {.white = {{game[0]}}, .black = {{game[1]}}, .openingHash = std::string(game.substr(2, 1))});
            match.end(events::Outcome::Draw, game.ends_with('!') ? events::Reason::Cancelled : events::Reason::Unknown);
        }
        std::vector<int> partners;
        for (const state::Game& game : match.state.games())
            partners.push_back(indexOf(reversedOf(match.state, game).value_or(state::GameId{-1})));
        QCOMPARE(partners, (std::vector{4, 6, -1, -1, 0, -1, 1, -1, -1}));
    }

    void findsWhereGamesPart() {
        testing::Match match;
        match.start("e4 e5");
        match.playAll("Nf3 Nc6 Bb5");
        match.start("e4 e5");
        match.play("Nf3");
        QCOMPARE(departureOf(*match.game(0).play, *match.game(1).play), std::nullopt);
        match.playAll("Nf6 Nxe5");
        QCOMPARE(departureOf(*match.game(0).play, *match.game(1).play), (Departure{3, 3}));
    }

    void namesAnOpeningWhateverTheOrderOfMoves() {
        testing::Match match;
        match.start("Nf3 Nc6 e4 e5");
        match.playAll("Bb5 Nf6 h4 h5");
        QCOMPARE(Eco::installed().nameOf(match.game()), "C65 Ruy Lopez, Berlin defence");
        QCOMPARE(Eco("").nameOf(match.game()), "");
    }
};

SHOAL_SUITE(PairTest);

} // namespace shoal::insight

#include "pair_test.moc"
