#pragma once

#include "core/events/event.h"

#include <fmt/format.h>

/// The events of a tournament runner, written by hand.
namespace shoal::testing {

struct RunFeed {
    void tell(events::Body body, std::string board = {}) {
        told.push_back({{.gameId = std::move(board), .source = source}, std::move(body)});
    }

    void begin(const std::vector<std::string>& engines, const std::string& mode = "RR",
               std::optional<stats::Sprt> sprt = std::nullopt) {
        events::StartOfTournament start{.games = 100, .config = {.mode = mode}, .tournamentId = "run", .sprt = sprt};
        for (const std::string& engine : engines)
            start.config.engineSetup.add({engine});
        tell(start);
    }

    /// Games 1 and 2 are a pair, as are 3 and 4.
    events::GameFinished gameOf(int number, const std::string& white, const std::string& black,
                                std::string_view score) const {
        const int encounter = (number + 1) / 2;
        return {number,
                fmt::format("{}.{}", round, encounter),
                white,
                black,
                fmt::to_string(encounter),
                {white, black, events::parseOutcome(score), events::Reason::EvalAdjudication}};
    }

    void start(const events::GameFinished& game, const std::string& board = "1") {
        tell(events::RoundStarted{game.round});
        tell(
            events::StartOfGame{
                .white = {game.white}, .black = {game.black}, .openingHash = game.openingHash, .number = game.number},
            board);
    }

    void play(const events::GameFinished& game) {
        start(game);
        tell(events::EndOfGame{game.result}, "1");
        tell(game);
    }

    /// A game of A against B, in which A has White if its number is odd.
    events::GameFinished duelGame(int number, int halfPointsOfA) const {
        const bool isWhite = number % 2 == 1;
        const std::array scores{"0-1", "1/2-1/2", "1-0"};
        return gameOf(number, isWhite ? "A" : "B", isWhite ? "B" : "A",
                      scores[isWhite ? halfPointsOfA : 2 - halfPointsOfA]);
    }

    std::string source = "rig";
    int round = 1;
    std::vector<events::Event> told;
};

} // namespace shoal::testing
