#pragma once

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/moves.h"

#include <fmt/format.h>

#include <map>

namespace shoal::testing {

/// A tournament whose games have four plies each, for feeds of very many games.
struct BriefTournament {
    std::string name = "Brief";
    std::string source = "rig";
    int games = 10;
    int players = 2;
    /// Has a `tournamentId`, and tells each result again with its number.
    bool isRun = false;
    /// Every so many games, only the result arrives. 0 for never.
    int lossInterval = 0;

    std::string player(int index) const { return fmt::format("{} {}", name, index + 1); }

    /// Each pair of games has its players and its opening.
    events::GameResult resultOf(int game) const {
        const int first = game / 2 % players;
        const int second = (first + 1 + game / 2 / players % (players - 1)) % players;
        return {.white = player(game % 2 == 0 ? first : second),
                .black = player(game % 2 == 0 ? second : first),
                .outcome = static_cast<events::Outcome>(1 + game * 7 % 11 % 3),
                .reason = events::Reason::EvalAdjudication,
                .moves = 2,
                .gameTime = Duration(1000 + game)};
    }

    std::map<std::string, double> points() const {
        std::map<std::string, double> points;
        for (int game = 0; game < games; ++game) {
            const events::GameResult result = resultOf(game);
            points[result.white] += halfPointsOf(chess::Color::White, result.outcome) / 2.0;
            points[result.black] += halfPointsOf(chess::Color::Black, result.outcome) / 2.0;
        }
        return points;
    }

    /// It starts with `StartOfTournament` and ends with `EndOfTournament`.
    std::vector<events::Event> feed() const {
        std::vector<events::Event> told;
        const auto tell = [&](const char* board, events::Body body) {
            told.push_back({{.gameId = board, .source = source}, std::move(body)});
        };
        const auto runId = isRun ? std::optional(name) : std::nullopt;
        tell("", events::StartOfTournament{.games = games, .config = {.name = name}, .tournamentId = runId});
        std::vector<events::BestMove> moves = fourMoves();
        for (int game = 0; game < games; ++game) {
            const events::GameResult result = resultOf(game);
            const std::string opening = fmt::to_string(game / 2);
            if (lossInterval == 0 || game % lossInterval != 0) {
                tell("1",
                     events::StartOfGame{
                         .white = {result.white}, .black = {result.black}, .openingHash = opening, .number = game + 1});
                for (int ply = 0; events::BestMove & move : moves) {
                    move.info.player = ply++ % 2 == 0 ? result.white : result.black;
                    tell("1", move);
                }
            }
            tell("1", events::EndOfGame{result});
            if (isRun)
                tell("", events::GameFinished{game + 1, "1", result.white, result.black, opening, result});
        }
        tell("", events::EndOfTournament{});
        return told;
    }

private:
    /// White changes its mind, so each game has a highlight.
    static std::vector<events::BestMove> fourMoves() {
        std::vector<events::BestMove> moves;
        chess::Position position = chess::startPosition();
        for (const char* san : {"e4", "e5", "Nf3", "Nc6"}) {
            moves.push_back(events::playBestMove(position, parseSan(position, san).value(), {}));
            moves.back().info.eval = events::Pawns{moves.size() == 3 ? 3.0 : 0.0};
        }
        return moves;
    }
};

} // namespace shoal::testing
