// The sections in which Fairy-Stockfish searches.

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/fishnet/orders.h"
#include "core/fishnet/server.h"
#include "core/uci/engine.h"
#include "tests/bench/worker/bench.h"

#include <QJsonDocument>

#include <numeric>

namespace shoal::bench {
namespace {

using QCoro::waitFor;
using Moves = std::vector<std::string>;

/// With the hash of Shoal's engines, for each thread.
struct BareEngine : uci::Engine {
    explicit BareEngine(int threads) : uci::Engine({fairyStockfish()}) {
        must(waitFor(identify()).map_error([](const uci::Fault& fault) { return Error{fault.describe()}; }));
        set({{"Threads", std::to_string(threads)},
             {"Hash", std::to_string(64 * threads)},
             {"Analysis Contempt", "Off"}});
    }

    void clear() {
        newGame();
        waitFor(sync()).value();
    }

    uci::Verdict verdictOn(std::span<const std::string> moves, const uci::Limits& limits) {
        setPosition(chess::startFen, moves);
        return waitFor(search(limits)).value();
    }
};

/// Quick games of the engine against itself, after four common openings in turn. The same in each run.
std::vector<Moves> gamesOf(int count, int plies) {
    constexpr std::array openings{"e2e4 e7e5 g1f3 b8c6 f1b5", "d2d4 g8f6 c2c4 e7e6", "e2e4 c7c5 g1f3 d7d6",
                                  "c2c4 e7e5"};
    BareEngine engine(1);
    std::vector<Moves> games;
    for (int game = 0; game < count; ++game) {
        Moves& moves = games.emplace_back(splitWords(openings.at(game % openings.size())));
        while (std::ssize(moves) < plies)
            moves.push_back(engine.verdictOn(moves, {.nodes = 5000}).bestMove.value());
    }
    return games;
}

QString textOf(std::span<const std::string> moves) {
    return QString::fromStdString(joined(moves, " "));
}

/// The floor: one request brings the job, an engine that is ready searches, and one request takes the move.
double bareTurnaround(Site& site, BareEngine& engine, const QJsonObject& job) {
    fishnet::Settings settings{.endpoint = QUrl(QString::fromStdString(site.server.endpoint())),
                               .key = Secret(testing::FishnetServer::key)};
    fishnet::Server server(settings, [](fishnet::Route, const net::Reply&) {});
    server.profile().engineName = "bare";
    const auto orderIn = [&](const QByteArray& body) {
        return orderFor(fishnet::parseOffer(body).value().job.value(), server.profile(), 0ms);
    };
    engine.set("Skill Level", std::to_string(orderIn(QJsonDocument(job).toJson()).skill));
    engine.clear();

    const fishnet::JobId id{site.add(job).toStdString()};
    const analysis::Order order =
        orderIn(waitFor(server.post(fishnet::Route::Acquire, {}, acquireMessage(server.profile()))).body);
    const std::string move = engine.verdictOn(order.moves, order.limits).bestMove.value();
    waitFor(server.post(fishnet::Route::Move, id, moveMessage(server.profile(), move, "")));
    const Site::Times& times = site.timesOf(QString::fromStdString(id.text));
    return millisecondsFrom(times.handed, times.finished);
}

} // namespace

void measureMoves() {
    constexpr int levels = 8;
    constexpr int rounds = 9;
    const std::vector<Moves> games = gamesOf(4, 60);
    testing::Dice dice;
    std::vector<QJsonObject> jobs;
    jobs.reserve(std::size_t{levels} * rounds);
    for (int job = 0; job < levels * rounds; ++job)
        jobs.push_back(
            testing::moveJob("a", textOf(std::span(dice.pick(games)).first(dice.between(8, 59))), job % levels + 1));

    using Column = std::array<std::vector<double>, levels>;
    std::int64_t peakBytes = 0;
    const auto shoalsAfter = [&](Duration pause) {
        Site site;
        site.pause = pause;
        Program worker;
        site.employ(worker, fairyStockfish());
        QStringList ids;
        for (const QJsonObject& job : jobs)
            ids << site.add(job);
        Column column;
        for (int job = 0; job < ids.size(); ++job) {
            const Site::Times& times = site.timesOf(ids[job]);
            column.at(job % levels).push_back(millisecondsFrom(times.handed, times.finished));
        }
        peakBytes = std::max(peakBytes, worker.footprint().peakBytes);
        return column;
    };
    const Column backToBack = shoalsAfter(0ms);
    const Column apart = shoalsAfter(50ms);
    Site site;
    site.pause = 50ms;
    BareEngine engine(1);
    Column bare;
    for (std::size_t job = 0; job < jobs.size(); ++job)
        bare.at(job % levels).push_back(bareTurnaround(site, engine, jobs[job]));

    fmt::print("From handing out a bot move to its answer: the median of {}, with {}.\n\n"
               "| Level | Jobs back to back | Jobs 50 ms apart | The same for one thread and HTTP alone |\n"
               "|---|--:|--:|--:|\n",
               rounds, engine.identity().name);
    for (int level = 0; level < levels; ++level) {
        fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |\n", level + 1, medianOf(backToBack.at(level)),
                   medianOf(apart.at(level)), medianOf(bare.at(level)));
    }
    fmt::print("\nThe worker's own memory peaks at {} MB.\n\n", peakBytes >> 20);
}

void measureReplies() {
    constexpr int replies = 8;
    const Moves game = gamesOf(1, 80).front();
    Site site;
    Program worker;
    site.employ(worker, fairyStockfish());
    const auto measure = [&](const char* state) {
        const Instant start = Clock::now();
        const qsizetype polls = site.server.requests("acquire").size();
        double waited = 0;
        for (int reply = 0; reply < replies; ++reply) {
            // The player's moves fall evenly between two polls.
            await([moved = after(1s + 1000ms * (2 * reply + 1) / (2 * replies))] { return Clock::now() >= moved; },
                  "the player");
            const Site::Times& times =
                site.timesOf(site.add(testing::moveJob("", textOf(std::span(game).first(2 * reply + 9)), 4)));
            waited += millisecondsFrom(times.queued, times.finished) / 1000;
        }
        fmt::print("| {} | {:.2f} s | {:.2f} |\n", state, waited / replies,
                   static_cast<double>(site.server.requests("acquire").size() - polls) / toSeconds(since(start)));
    };
    fmt::print("| The worker is | A player's mean wait for the bot | Polls a second |\n|---|--:|--:|\n");
    measure("Idle");
    const QString analysis = site.add(testing::analysisJob("", textOf(game), pychessNodes));
    await([&] { return site.isHanded(analysis); }, "the analysis to be taken");
    measure("Analysing");
    fmt::print("\n");
}

void measureAnalysis() {
    const std::vector<Moves> games = gamesOf(2, 44);
    const auto printRow = [](const char* name, const std::vector<int>& depths, double seconds,
                             const std::string& busy) {
        const auto positions = static_cast<double>(depths.size());
        fmt::print("| {} | {:.2f} | {:.2f} | {} |\n", name, positions / seconds,
                   std::reduce(depths.begin(), depths.end()) / positions, busy);
    };
    fmt::print("| Two games of 45 positions at 500,000 nodes | Positions a second | Mean depth | Engines busy |\n"
               "|---|--:|--:|--:|\n");
    std::vector<int> depths;
    {
        Site site;
        Program worker;
        site.employ(worker, fairyStockfish());
        QStringList ids;
        for (const Moves& game : games)
            ids << site.add(testing::analysisJob("", textOf(game), pychessNodes));
        await([&] { return site.isHanded(ids.first()); }, "the first game to be taken");
        const Instant start = Clock::now();
        const double before = worker.engineSeconds();
        const Instant end = std::max(site.timesOf(ids.first()).finished, site.timesOf(ids.last()).finished);
        const double busy = (worker.engineSeconds() - before) / (cores * toSeconds(since(start)));
        const double milliseconds = millisecondsFrom(site.timesOf(ids.first()).handed, end);
        double searching = 0;
        for (const QString& id : ids) {
            for (const auto& row : site.server.analysis(id)) {
                depths.push_back(QJsonValue(row)["depth"].toInt());
                searching += QJsonValue(row)["time"].toDouble() / (cores * milliseconds);
            }
        }
        printRow("Shoal", depths, milliseconds / 1000,
                 fmt::format("{:.1f}% of the CPU, {:.1f}% of the time", 100 * busy, 100 * searching));
    }
    depths.clear();
    BareEngine engine(cores);
    engine.set("UCI_AnalyseMode", "true");
    const Instant start = Clock::now();
    for (const Moves& game : games) {
        engine.clear();
        for (auto ply = std::ssize(game); ply >= 0; --ply)
            depths.push_back(
                engine.verdictOn(std::span(game).first(ply), {.nodes = pychessNodes}).line.value().depth.value());
    }
    printRow("One engine on both threads, from the last move back", depths, toSeconds(since(start)), "");
    fmt::print("\n");
}

} // namespace shoal::bench
