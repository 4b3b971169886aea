#include "core/base/json_writer.h"
#include "core/state/report.h"

namespace shoal::state {
namespace {

void writeRecord(JsonWriter& json, const stats::Record& record) {
    json.key("points").value(record.points());
    json.key("games").value(record.games());
    json.key("wins").value(record.wins);
    json.key("draws").value(record.draws);
    json.key("losses").value(record.losses);
}

void writeStanding(JsonWriter& json, const Standing& row, const Standings& standings) {
    json.key("name").value(row.name);
    writeRecord(json, row.record);
    json.key("score").value(row.score());
    json.key("challenger").value(row.isChallenger);
    json.key("directEncounter").value(row.directEncounter);
    json.key("sonnebornBerger").value(row.sonnebornBerger);
    json.key("elo").value(row.strength.elo);
    json.key("eloError").value(row.strength.eloError);
    json.key("nElo").value(row.strength.normalizedElo);
    json.key("nEloError").value(row.strength.normalizedEloError);
    json.key("los").value(row.strength.los);
    json.key("fromPairs").value(row.isRatedByPairs());
    json.key("pentanomial").array(row.pairs);
    json.key("against").array(row.against, [&](const auto& encounter) {
        json.object([&] {
            json.key("name").value(standings.rows[encounter.first].name);
            writeRecord(json, encounter.second.record);
        });
    });
}

void writeGame(JsonWriter& json, const Game& game, const State& state) {
    const Tournament& tournament = state.tournamentOf(game);
    const std::string_view reason = game.result ? codeOf(game.result->reason) : "";
    json.key("id").value(indexOf(game.id));
    json.key("source").value(state.sourceOf(game).name);
    json.key("gameId").value(game.board);
    json.key("tournament").value(tournament.name());
    json.key("round").value(game.round);
    json.key("variant").value(game.variant.empty() ? "chess" : game.variant);
    json.key("white").value(game.names.white);
    json.key("black").value(game.names.black);
    json.key("result").value(resultCode(game));
    json.key("reason").value(reason.empty() ? std::nullopt : std::optional(reason));
    json.key("opening").value(game.openingName);
    json.key("fen").value(game.fen);
    json.key("evals").array(briefEvalsOf(game), [&](BriefEval eval) {
        if (const auto pawns = eval.pawns())
            json.value(std::get<events::Pawns>(tournament.fromWhite(events::Pawns{*pawns}, eval.mover())).value);
        else
            json.null();
    });
}

} // namespace

std::string jsonReport(const State& state, std::int64_t rejectedLines, const Scope& scope) {
    const Standings standings = standingsOf(state, scope);
    JsonWriter json;
    json.object([&] {
        json.key("events").value(state.events());
        json.key("rejected").value(rejectedLines);
        json.key("counted").value(standings.games);
        json.key("gauntlet").value(standings.isGauntlet);
        json.key("standings").array(standings.rows, [&](const Standing& row) {
            json.object([&] { writeStanding(json, row, standings); });
        });
        json.key("games").array(gamesOf(state, scope),
                                [&](const Game* game) { json.object([&] { writeGame(json, *game, state); }); });
    });
    return json.take();
}

} // namespace shoal::state
