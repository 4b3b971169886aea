// A fishnet server on a loopback port, which hands out the finished games of a recording for analysis, and their
// middles as bot moves. It prints its address and key:
//     job_server < games.ndjson

#include "core/events/codec.h"
#include "tests/support/fishnet_server.h"

#include <QCoreApplication>

#include <iostream>

namespace shoal::bench {
namespace {

std::vector<QStringList> finishedGamesOf(std::istream& recording) {
    std::vector<QStringList> games;
    std::map<std::string, QStringList> boards;
    for (std::string line; std::getline(recording, line);) {
        const events::Event event = events::decode(line).value();
        QStringList& moves = boards[event.envelope.gameId];
        if (const auto* start = std::get_if<events::StartOfGame>(&event.body)) {
            for (const events::MoveAndFen& step : start->book)
                moves << QString::fromStdString(step.move.uci);
        } else if (const auto* best = std::get_if<events::BestMove>(&event.body)) {
            moves << QString::fromStdString(best->info.uci);
        } else if (std::holds_alternative<events::EndOfGame>(event.body)) {
            games.push_back(std::exchange(moves, {}));
        }
    }
    return games;
}

} // namespace
} // namespace shoal::bench

int main(int argc, char** argv) {
    using namespace shoal::testing;
    constexpr int nodes = 30'000;
    const QCoreApplication application(argc, argv);
    const std::vector<QStringList> games = shoal::bench::finishedGamesOf(std::cin);

    FishnetServer server;
    std::size_t next = 0;
    // The queue gives moves first, so each game is queued only when the one before has been analysed.
    const auto queueNext = [&] {
        const QStringList& moves = games.at(next % games.size());
        const auto level = static_cast<int>(next++ % 8 + 1);
        server.queue(moveJob(QString("move%1").arg(next), moves.mid(0, moves.size() / 2).join(' '), level));
        server.queue(analysisJob(QString("analysis%1").arg(next), moves.join(' '), nodes));
    };
    server.intercept([&](const FishnetServer::Request& request) {
        if (request.route == "analysis" && !request.isProgressReport())
            queueNext();
        return std::nullopt;
    });
    queueNext();
    std::cout << server.endpoint() << ' ' << FishnetServer::key << '\n' << std::flush;
    return QCoreApplication::exec();
}
