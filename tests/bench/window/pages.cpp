#include "core/base/private_file.h"
#include "core/donation/history.h"
#include "core/studio/plan_file.h"
#include "tests/bench/window/bench.h"
#include "tests/support/fishnet_server.h"
#include "tests/ui/crowd.h"
#include "ui/parts/format.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace shoal::bench {
namespace {

void insist(const Result<>& written) {
    if (!written)
        qFatal("%s", written.error().message.c_str());
}

std::string sizeText(int count, const char* unit) {
    return ui::Format::count(count).toStdString() + ' ' + unit;
}

/// Each engine has a folder of its own, so that each is asked who it is.
studio::Plan planOf(const Bench& bench, int engines) {
    studio::Plan plan = studio::Plan::standard(2);
    plan.limit = {.depth = 1};
    for (int engine = 1; engine <= engines; ++engine) {
        const QString folder = bench.path(QString("engines/%1").arg(engine));
        QDir().mkpath(folder);
        plan.engines.push_back({{.name = fmt::format("Engine {}", engine),
                                 .command = uci::Command{.program = "ethereal-chess", .directory = folder}.located()}});
    }
    return plan;
}

void openPlay(const Bench& bench) {
    bench->click("Play");
    Bench::await([&] { return bench->find("Start")->isEnabled(); });
}

void timeEngineList(int engines) {
    Bench bench(sizeText(engines, "engines"));
    insist(studio::writePlan(planOf(bench, engines), bench.path("config/play.json")));
    bench.open();
    bench.time("Play, until each engine has answered", [&] { openPlay(bench); });
    bench.timeEach("Play, typing a letter", 10,
                   [&](int) { QTest::keyClick(bench->find("Tournament's name"), Qt::Key_A); });
    bench.timeEach("Play, choosing the next engine", 5,
                   [&](int) { QTest::keyClick(bench->find<QListWidget>("Engines"), Qt::Key_Down); });
}

void timeBook(int lines) {
    Bench bench(sizeText(lines, "lines"));
    std::string book;
    for (int line = 0; line < lines; ++line)
        book += "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2\n";
    studio::Plan plan = planOf(bench, 2);
    plan.settings.book = {
        .file = bench.fileWith("book.epd", book), .kind = setup::BookSettings::Kind::Epd, .isShuffled = true};
    plan.settings.format.rounds = lines;
    insist(studio::writePlan(plan, bench.path("config/play.json")));
    bench.open();
    openPlay(bench);
    bench.time("Play with a shuffled book, to the first move", [&] {
        bench->click("Start");
        Bench::await([&] { return bench.frame().head.moves() > 0; });
    });
    bench.time("Closing the window while it plays", [&] { bench.close(); });
}

void writeHistory(const Bench& bench, int days) {
    donation::TallyByVariant tallies;
    for (int variant = 1; variant <= 40; ++variant)
        tallies[fmt::format("variant {}", variant)] = {variant, 5, 80 * variant, 1'000'000, 10min};
    const QDir folder(bench.path("data/history"));
    const auto fileOf = [&](int age) {
        return folder.filePath(QDate::currentDate().addDays(-age).toString(Qt::ISODate));
    };
    insist(donation::addToHistory(folder.path(), QDate::currentDate(), tallies));
    for (int age = 1; age < days; ++age)
        QFile::copy(fileOf(0) + ".json", fileOf(age) + ".json");
}

void enrol(const Bench& bench, const testing::FishnetServer& server) {
    insist(
        writePrivately(bench.path("config/fishnet.ini"),
                       fmt::format("[Fishnet]\nCpuPriority = normal\nPauseOnBattery = false\nEndpoint = {}\nKey = {}\n",
                                   server.endpoint(), testing::FishnetServer::key)));
}

} // namespace

void start() {
    Bench bench("");
    bench.time("Starting, to the first paint", [&] { bench.open(); });
    for (const char* page : {"Donate", "Play", "Analyse", "Settings"})
        bench.time(fmt::format("The first look at {}", page), [&] { bench->click(page); });
    bench.timeEach("Switching pages", 20, [&](int step) {
        bench->click(std::array{"Watch", "Donate", "Play", "Analyse", "Settings"}[step % 5]);
    });
    bench.timeEach("Switching the theme", 4, [&](int step) { bench->click(step % 2 == 0 ? "Light" : "Dark"); });
    bench.timeEach("Switching the board's colours", 4,
                   [&](int step) { bench->click(step % 2 == 0 ? "Walnut board" : "Slate board"); });
}

void play() {
    std::ranges::for_each(std::array{10, 100, 1000}, timeEngineList);
    std::ranges::for_each(std::array{10'000, 100'000, 1'000'000}, timeBook);
}

void analyse() {
    for (const int games : {500, 5000, 50'000}) {
        Bench bench(sizeText(games, "games"));
        const QString file = bench.fileWith("games.pgn", testing::pgnOf({.games = games}));
        bench.open();
        bench->backing().preferences.set(Preference<qint64>{"analyse/nodes"}, 1000);
        bench->click("Analyse");
        bench->click("Open PGN…");
        const auto table = [&] { return bench->find<QTableView>("Games to analyse"); };
        bench.time("Analyse, opening a PGN", [&] {
            bench->chooseFile(file);
            Bench::await([&] { return table() && table()->model()->rowCount() == games; });
        });
        bench.time("Analyse, three games at 1,000 nodes",
                   [&] { Bench::await([&] { return !table()->model()->index(2, 2).data().toString().isEmpty(); }); });
        QGuiApplication::clipboard()->clear();
        bench.time("Analyse, copying all as PGN", [&] {
            bench->click("Copy PGN");
            Bench::await([] { return QGuiApplication::clipboard()->ownsClipboard(); });
        });
        bench.time("Analyse, clearing the page", [&] { bench->click("Clear the page"); });
    }
}

void donate() {
    constexpr int jobs = 20;
    for (const int days : {30, 365, 3650}) {
        testing::FishnetServer server;
        Bench bench(sizeText(days, "days"));
        writeHistory(bench, days);
        enrol(bench, server);
        bench.time("Starting with a history", [&] { bench.open(); });
        bench->click("Donate");
        for (int job = 0; job < jobs; ++job)
            server.queue(testing::analysisJob(QString::number(job), "e2e4 e7e5"));
        bench.time("Donate, 20 small jobs", [&] {
            bench->click("Start donating");
            Bench::await([&] { return bench->backing().donor.worker().totals.analyses == jobs; });
        });
    }
    for (const int workers : {10, 100, 1000}) {
        const testing::FishnetServer server;
        Bench bench(sizeText(workers, "workers"));
        enrol(bench, server);
        bench.open();
        bench->click("Donate");
        bench->backing().viewer.listen("127.0.0.1:0");
        const QString file = bench.fileWith("fleet.ndjson", testing::fleetOf(workers));
        bench.time("Donate, a fleet", [&] {
            bench->backing().viewer.add(file);
            Bench::await([&] {
                const auto* table = bench->find<QTableView>("Workers");
                return table && table->model()->rowCount() == workers;
            });
        });
        bench->backing().viewer.goLive();
        bench.time("Watch, a fleet's boards", [&] { bench->click("Watch"); });
    }
}

} // namespace shoal::bench
