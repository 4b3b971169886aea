#include "core/hub/address.h"
#include "tests/bench/feed/sections.h"
#include "tests/bench/feed/tools.h"
#include "tests/support/brief_tournament.h"

namespace shoal::bench {
namespace {

/// A kind of feed, at a small size, the usual one, and ten times that.
struct Shape {
    std::string_view unit;
    std::array<int, 3> sizes;
    std::function<void(Recording&, int size)> make;
};

using Costs = std::vector<std::pair<std::string, Seconds>>;

void addCommands(Costs& costs, const Recording& recording) {
    const QString path = recording.path();
    for (const char* format : {"text", "csv", "json", "pgn"})
        costs.emplace_back(fmt::format("`report --format {}`", format),
                           cpuOfCommand({"report", path, "--format", format}));
    require(QProcess::execute("gzip", {"-1", "--keep", path}) == 0, "gzip");
    costs.emplace_back("`report`, from gzip", cpuOfCommand({"report", path + ".gz"}));
    costs.emplace_back("`replay`", cpuOfCommand({"replay", path, "--speed", "0"}));
}

void addSending(Costs& costs, const Recording& recording) {
    for (const char* scheme : {"http", "ws"}) {
        const HubProcess hub;
        const Seconds taking = hub.cpuOf([&] {
            costs.emplace_back(fmt::format("`replay --to {}://`", scheme),
                               cpuOfCommand({"replay", recording.path(), "--speed", "0", "--to", hub.address(scheme)}));
        });
        costs.emplace_back("The hub that takes it", taking);
    }
}

void addServing(Costs& costs, const Recording& recording) {
    HubProcess hub(recording.path());
    costs.emplace_back("Starting a hub on it", hub.cpu());
    for (const QString& path :
         {QString(hub::route::state), QString(hub::route::livePgn), hub::route::games + QString("1")})
        costs.emplace_back(fmt::format("`GET {}`", path.toStdString()), hub.cpuOf([&] { hub.get(path); }));
    costs.emplace_back("Joining `/watch`", hub.cpuOf([&] { const Audience audience(hub, 1); }));
}

void measure(const Shape& shape) {
    std::array<Costs, 3> costs;
    fmt::print("\n| CPU milliseconds for {} |", shape.unit);
    for (std::size_t index = 0; index < costs.size(); ++index) {
        Recording recording;
        shape.make(recording, shape.sizes[index]);
        fmt::print(" {} ({:.1f} MB) |", shape.sizes[index], recording.megabytes());
        for (const auto add : {addCommands, addSending, addServing})
            add(costs[index], recording);
    }
    fmt::print(" Growth |\n|---|--:|--:|--:|--:|\n");
    const auto& [small, usual, large] = costs;
    for (std::size_t row = 0; row < small.size(); ++row) {
        fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", small[row].first, small[row].second / 1ms,
                   usual[row].second / 1ms, large[row].second / 1ms, large[row].second / usual[row].second);
    }
}

void playGames(Recording& recording, int games) {
    recording.add(testing::makeFeed({.games = games, .boards = std::min(games / 2, 64), .longestGame = 160}).events);
}

void playLongGames(Recording& recording, int moves) {
    // Random games seldom last so long, so knights go out and back.
    std::vector<events::Event> told;
    for (int game = 0; game < 4; ++game) {
        told.push_back({{"1"}, events::StartOfGame{.white = {"A"}, .black = {"B"}}});
        chess::Position position = chess::startPosition();
        for (int ply = 0; ply < 2 * moves; ++ply) {
            const auto move = parseSan(position, std::array{"Nf3", "Nf6", "Ng1", "Ng8"}[ply % 4]);
            told.push_back({{"1"}, events::playBestMove(position, move.value(), ply % 2 == 0 ? "A" : "B")});
        }
        told.push_back({{"1"}, events::EndOfGame{{.white = "A", .black = "B", .moves = moves}}});
    }
    recording.add(told);
}

void playWithPlayers(Recording& recording, int players) {
    recording.add(testing::BriefTournament{.games = 20 * players, .players = players, .isRun = true}.feed());
}

void playOnSources(Recording& recording, int sources) {
    for (int source = 0; source < sources; ++source)
        recording.add(testing::BriefTournament{.source = fmt::to_string(source), .lossInterval = 5}.feed());
}

} // namespace

void measureSizes() {
    fmt::print("\n| Starting | CPU milliseconds |\n|---|--:|\n");
    fmt::print("| `shoal-cli --version` | {:.1f} |\n", cpuOfCommand({"--version"}) / 1ms);
    fmt::print("| `shoal-cli serve`, until it listens | {:.1f} |\n", HubProcess().cpu() / 1ms);
    measure({"so many games", {2, 128, 1280}, playGames});
    measure({"4 games of so many moves", {60, 600, 6000}, playLongGames});
    measure({"so many players, with 20 brief games for each", {10, 100, 1000}, playWithPlayers});
    measure({"so many sources, with 10 brief games each", {20, 200, 2000}, playOnSources});
}

} // namespace shoal::bench
