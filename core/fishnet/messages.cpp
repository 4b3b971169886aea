#include "core/fishnet/messages.h"

#include "core/base/json_writer.h"
#include "core/base/overloaded.h"
#include "core/base/version.h"

namespace shoal::fishnet {
namespace {

/// The server takes a higher speed for nonsense.
constexpr std::int64_t implausibleNps = 100'000'000;

std::string_view codeOf(AbortReason reason) {
    switch (reason) {
    case AbortReason::EngineCrash: return "engine_crash";
    case AbortReason::EngineTimeout: return "engine_timeout";
    case AbortReason::EngineError: return "engine_error";
    case AbortReason::RulesUnavailable: return "variants_unavailable";
    case AbortReason::InvalidJob: return "invalid_job";
    case AbortReason::ResultRefused: return "result_refused";
    case AbortReason::Shutdown: return "shutdown";
    }
    return {};
}

void writeEnvelope(JsonWriter& json, const Profile& profile) {
    json.key("fishnet").object([&] {
        json.key("version").value(fmt::format("{} (shoal {})", protocolVersion, version()));
        json.key("apikey").value(profile.key.reveal());
        json.key("capabilities").object([&] {
            json.key("variants").array(profile.playsAlice ? std::vector{"alice"} : std::vector<const char*>());
        });
    });
    for (const char* name : {"stockfish", "engine"}) {
        json.key(name).object([&] {
            json.key("name").value(profile.engineName);
            json.key("options").object([&] {
                json.key("threads").value("1");
                json.key("hash").value(std::to_string(profile.hashMegabytes));
            });
            json.key("nnue").array(profile.networks);
        });
    }
}

std::string message(const Profile& profile, const auto& writeRest) {
    JsonWriter json;
    json.object([&] {
        writeEnvelope(json, profile);
        writeRest(json);
    });
    return json.take();
}

void writeScore(JsonWriter& json, const chess::Score& score, uci::Bound bound) {
    match(
        score, [&](chess::Centipawns centipawns) { json.key("cp").value(centipawns.value); },
        [&](chess::MateIn mate) { json.key("mate").value(mate.moves); });
    if (bound != uci::Bound::Exact)
        json.key(bound == uci::Bound::Lower ? "lowerbound" : "upperbound").value(true);
}

void writeVerdict(JsonWriter& json, const uci::Verdict& verdict) {
    const auto writeIfKnown = [&](const char* name, const auto& maybe) {
        if (maybe)
            json.key(name).value(*maybe);
    };
    if (const auto& line = verdict.line; line && line->score) {
        json.key("score").object([&] { writeScore(json, line->score.value_or(chess::Score()), line->bound); });
        json.key("depth").value(line->depth.value_or(0));
        writeIfKnown("seldepth", line->seldepth);
        if (!line->pv.empty())
            json.key("pv").value(line->pv);
    }
    writeIfKnown("nodes", verdict.effort.nodes);
    writeIfKnown("tbhits", verdict.effort.tbhits);
    if (verdict.effort.nps < implausibleNps)
        writeIfKnown("nps", verdict.effort.nps);
    if (verdict.effort.time)
        json.key("time").value(verdict.effort.time->count());
}

void writeRow(JsonWriter& json, const Row& row) {
    match(
        row, [&](Pending) { json.null(); }, [&](Skipped) { json.object([&] { json.key("skipped").value(true); }); },
        [&](const uci::Verdict& verdict) { json.object([&] { writeVerdict(json, verdict); }); });
}

} // namespace

std::string acquireMessage(const Profile& profile) {
    return message(profile, [](JsonWriter&) {});
}

std::string moveMessage(const Profile& profile, std::string_view move, std::string_view fen) {
    return message(profile, [&](JsonWriter& json) {
        json.key("bestmove").value(move);
        json.key("move").object([&] {
            json.key("bestmove").value(move);
            json.key("fen").value(fen);
        });
    });
}

std::string analysisMessage(const Profile& profile, std::span<const Row> rows) {
    return message(profile, [&](JsonWriter& json) {
        json.key("analysis").array(rows, [&](const Row& row) { writeRow(json, row); });
    });
}

std::string abortMessage(const Profile& profile, const Abort& abort) {
    return message(profile, [&](JsonWriter& json) {
        json.key("error").object([&] {
            json.key("reason").value(codeOf(abort.reason));
            json.key("message").value(profile.key.hiddenIn(abort.message));
        });
    });
}

} // namespace shoal::fishnet
