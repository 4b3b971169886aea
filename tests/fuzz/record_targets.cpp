#include "core/events/codec.h"
#include "core/events/relay.h"
#include "core/insight/counters.h"
#include "core/insight/pair.h"
#include "core/insight/series.h"
#include "core/state/catch_up.h"
#include "core/state/schedule.h"
#include "tests/fuzz/target.h"
#include "tests/pgn/imported.h"
#include "tests/support/feeds.h"

#include <QJsonDocument>

namespace shoal::fuzz {
namespace {

void lookIntoGame(const state::State& state, const state::Game& game) {
    const state::Tournament& tournament = state.tournamentOf(game);
    insight::reversedOf(state, game);
    state::excitementOf(game, tournament);
    state.clockOf(game, chess::Color::White, state.now());
    if (!game.play)
        return;
    for (const std::optional<int> ply : {std::optional<int>(), std::optional(0), std::optional(3)}) {
        const insight::Moment moment = insight::momentOf(game, tournament, ply);
        insight::countersOf(game, tournament, moment);
        insight::materialOf(moment.fen, "chess");
    }
    for (const auto measure : {insight::Measure::Eval, insight::Measure::Speed, insight::Measure::Agreement})
        insight::seriesOf(game, tournament, chess::Color::Black, measure);
}

/// Asks all that the window, the hub and `report` ask.
void lookInto(const state::State& state) {
    require(QJsonDocument::fromJson(QByteArray::fromStdString(state::jsonReport(state, 0))).isObject());
    const std::string forTerminal = state::standingsText(state) + state::gamesText(state);
    require(std::ranges::none_of(forTerminal, [](char c) { return isControl(c) && c != '\n'; }));
    state::csvReport(state);
    state::gamesCsv(state);
    state::announcedGames(state, {}, 10);
    state::timeLeftIn(state);
    for (const state::Game& game : state.games())
        lookIntoGame(state, game);

    const shoal::pgn::Imported again(shoal::pgn::exported(state), shoal::pgn::Importer::Detail::Results);
    require(gamesOf(again.state).size() <= gamesOf(state).size());

    state::State late;
    state::CatchUp catchUp(state, state.now());
    while (const auto event = catchUp.next()) {
        const auto received = shoal::events::decode(shoal::events::encode(*event));
        require(received.has_value());
        late.apply(*received);
    }
}

void feedPgn(std::string_view text) {
    const shoal::pgn::Imported whole(text);
    lookInto(whole.state);

    shoal::pgn::Imported inPieces;
    inPieces.importer.read(text.substr(0, text.size() / 2));
    inPieces.importer.read(text.substr(text.size() / 2));
    inPieces.importer.finish();
    require(inPieces.state == whole.state && inPieces.complaints == whole.complaints);

    shoal::pgn::Imported followed;
    followed.append(text.substr(0, text.size() / 3));
    followed.rewrite(text.substr(text.size() / 4));
    followed.rewrite(text);
    followed.importer.finish();
    shoal::pgn::looksLikePgn(text);
}

void feedEvents(std::string_view text) {
    state::State state;
    while (!text.empty()) {
        const std::string_view json = takeUntil(text, '\n');
        const auto event = shoal::events::decode(json);
        if (!event)
            continue;
        const Duration before = state.now();
        state.apply(*event);
        require(state.now() >= before);

        shoal::events::Envelope amended = event->envelope;
        amended.source = "relayed";
        const auto relayed = shoal::events::relay(json, *event, amended);
        const auto received = shoal::events::decode(relayed.json);
        require(received && received->envelope.source == "relayed" && !contains(relayed.json, '\n'));
    }
    lookInto(state);
}

std::vector<std::string> pgnSeeds() {
    using shoal::pgn::gameText;
    return {
        gameText("1.1", "{intro} 1. e4 {book} e5 { 0/1 8} ({or} 1... c5 (1... e6)) 2. Nf3 $1 {+M3/12 0.5s} ; x\n", "*"),
        gameText("1", "1. f3 {[%eval -0.3,9] [%clk 0:01:00]} e5 {[%emt 0:00:01]} 2. g4 Qh4# {Black mates}", "0-1") +
            gameText("2", "1. d4 {d=9, sd=12, mt=500, tl=9500, s=1, n=5, pv=d4 d5, tb=0, wv=0.2,}", "1/2-1/2"),
        "\xEF\xBB\xBF[Variant \"Chess960\"]\r\n[FEN \"1r2k1r1/8/8/8/8/8/8/1RK3R1 b GBgb - 7 31\"]\r\n"
        "[TimeControl \"40/60+0.5\"]\r\n[Termination \"time forfeit\"]\r\n[White \"J\xF6rg \\\"\"]\r\n\r\n"
        "31... O-O 32. O-O-O 1-0\r\n",
        "% note\n[Variant \"Crazyhouse\"]\n[WhiteElo \"3000\"]\n[UTCDate \"2026.01.02\"]\n1. e4 d5 2. exd5 1-0"};
}

/// A whole small feed, and one event of each type with every member.
std::vector<std::string> eventSeeds() {
    std::vector<std::string> seeds;
    const testing::Feed feed =
        testing::makeFeed({.engines = 2, .games = 2, .bookPlies = 1, .longestGame = 4, .running = 1, .stamped = true});
    seeds.push_back(testing::toNdjson(feed.events));
    const std::string opening = testing::toNdjson(std::span(feed.events).first(6));
    [&]<typename... Types>(std::type_identity<std::variant<Types...>>) {
        (seeds.push_back(opening + shoal::events::encode({feed.events[5].envelope, Types()})), ...);
    }(std::type_identity<shoal::events::Body>());
    return seeds;
}

} // namespace

const Target pgn{"pgn", feedPgn, pgnSeeds};
const Target events{"events", feedEvents, eventSeeds};

} // namespace shoal::fuzz
