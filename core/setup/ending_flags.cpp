#include "core/setup/flag.h"

namespace shoal::setup {
namespace {

using Tablebases = Adjudication::Tablebases;

Key<Settings> verdictsKey() {
    const auto verdicts =
        oneOf<std::pair<bool, bool>>({{"BOTH", {true, true}}, {"WIN_LOSS", {true, false}}, {"DRAW", {false, true}}});
    const auto read = [=](std::string_view text, Settings& settings) {
        Tablebases& tables = detail::opened(settings.adjudication.tablebases);
        return verdicts.read(text).map([&](auto both) { std::tie(tables.decidesWins, tables.decidesDraws) = both; });
    };
    const auto write = [=](const Settings& settings) {
        const Tablebases& tables = detail::opened(settings.adjudication.tablebases);
        return Words{verdicts.write({tables.decidesWins, tables.decidesDraws})};
    };
    return {"-tbadjudicate", verdicts.hint, read, write};
}

Flag sprtFlag() {
    using stats::Sprt;
    using enum Sprt::Model;
    return partFlag<Sprt>(
        "-sprt", at(&Settings::sprt),
        {key("elo0", at(&Sprt::elo0), decimal()), key("elo1", at(&Sprt::elo1), decimal()),
         key("alpha", at(&Sprt::alpha), decimal()), key("beta", at(&Sprt::beta), decimal()),
         key("model", at(&Sprt::model),
             oneOf<Sprt::Model>({{"normalized", Normalized}, {"logistic", Logistic}, {"bayesian", Bayesian}}))},
        "Stops a match of two engines once the test is decided. -rounds still caps it.",
        {.elo0 = 0, .elo1 = 0, .alpha = 0, .beta = 0});
}

} // namespace

FlagGroup endingFlags() {
    using Draw = Adjudication::Draw;
    using Resign = Adjudication::Resign;
    const auto rule = [](auto... fields) { return at(&Settings::adjudication, fields...); };
    const auto tables = [&](auto field) { return rule(&Adjudication::tablebases, field); };
    constexpr int large = 1'000'000;
    return {"Ending early",
            {
                partFlag<Draw>("-draw", rule(&Adjudication::draw),
                               {key("movenumber", at(&Draw::firstMove), whole(0, large)),
                                key("movecount", at(&Draw::moves), whole(1, large)),
                                key("score", at(&Draw::centipawns), whole(0))},
                               "A draw after move movenumber (0), once both engines have stayed within score "
                               "centipawns (0) for movecount moves (1)."),
                partFlag<Resign>("-resign", rule(&Adjudication::resign),
                                 {key("movecount", at(&Resign::moves), whole(1, large)),
                                  key("score", at(&Resign::centipawns), whole(0)),
                                  key("twosided", at(&Resign::isTwoSided), truth()),
                                  key("movenumber", at(&Resign::firstMove), whole(0, large))},
                                 "A loss for an engine that has been score centipawns (0) behind for movecount moves "
                                 "(1). With twosided its opponent must agree."),
                valueFlag(key("-maxmoves", rule(&Adjudication::maxMoves), maybe(whole(0, large))),
                          "A draw after N moves by each engine."),
                valueFlag(key("-tb", tables(&Tablebases::folders), anyPath("FOLDERS")),
                          "Adjudicates by the Syzygy tables in these folders, which colons join."),
                valueFlag(key("-tbpieces", tables(&Tablebases::pieces), whole(0, 32)),
                          "Only with at most N pieces (0, which is any number)."),
                switchFlag("-tbignore50", tables(&Tablebases::ignoresFiftyMoves),
                           "A win that the fifty-move rule spoils is a win."),
                valueFlag(verdictsKey(), "Which results the tables decide (BOTH)."),
                sprtFlag(),
            }};
}

} // namespace shoal::setup
