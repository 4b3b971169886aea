#include "core/setup/cute_chess.h"
#include "tests/setup/typed.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace shoal::setup {

using testing::errorOf;

class ConfigTest : public QObject {
    Q_OBJECT

    /// With single quotes for double ones.
    static void saveJson(const QString& path, std::string text) {
        std::ranges::replace(text, '\'', '"');
        save(path, text);
    }

    /// A member of `members` replaces one of the same name.
    static Result<Request> load(const std::string& members, const std::string& flags = "") {
        saveJson(
            "event/tournament.json",
            "\xEF\xBB\xBF{ // mine\r\n"
            "'EngineSetup': {'EngineDefFolder': 'C:\\\\Chess\\\\Defs', 'EngineDefList': ['a.json', 'b.json',]},\r\n"
            "'TimeControl': {'TimeConfigs': [{'Id': 1, 'Fixed': '00:01:00.000', 'Increment': '00:00:00.500', "
            "'NodeLimit': false, 'Nodes': 1}, {'Id': 2, 'Nodes': 800}], 'WmovesToGo': 40, 'BmovesToGo': 40},\r\n" +
                members + "}");
        return typed("-load event/tournament.json " + flags);
    }

    static QString here(const char* path) { return QDir::current().filePath(path); }

    std::optional<QTemporaryDir> m_folder;
    QString m_home = QDir::currentPath();

private slots:
    void init() {
        QDir::setCurrent(m_folder.emplace().path());
        qputenv("XDG_CONFIG_HOME", here("config").toUtf8());
        for (const char* name : {"EB_LIVEFEED_URL", "EB_LIVEFEED_SOURCE", "EB_LIVEFEED_FILE", "EB_LIVEFEED_TOKEN"})
            qunsetenv(name);
        for (const char* path : {"event/bin/a", "event/a.net", "event/book.pgn"})
            save(path, "");
        saveJson(
            "event/Defs/a.json",
            "{'Name': 'A 1', 'Path': 'C:/Chess/bin/a.exe', 'Args': '--show-hidden x', 'TimeControlID': 1, 'Rating': "
            "3000, "
            "'Protocol': 'UCI', 'Dev': 'x', 'Options': {'Threads': 2, 'CPuct': 2.897, 'Wdl': true, 'Ponder': false, "
            "'Net': 'D:\\\\Nets\\\\a.net', 'Log': ''}}");
        saveJson("event/b.json", "{'Name': 'B', 'Path': 'b', 'Args': null, 'TimeControlID': 2}");
    }

    void cleanup() { QDir::setCurrent(m_home); }

    void enginesAreFoundBesideTheFile() {
        const Settings settings = load("'MoveOverhead': '00:00:00.100', 'AllowPondering': true").value().settings;
        const Entrant first{.name = "A 1",
                            .command = {here("event/bin/a"), {"--show-hidden", "x"}, here("event/bin")},
                            .limit = {.clock = TimeControl{40, 60s, 500ms}, .margin = 100ms},
                            .options = {{"Threads", "2"},
                                        {"CPuct", "2.897"},
                                        {"Wdl", "true"},
                                        {"Net", here("event/a.net").toStdString()},
                                        {"Log", "<empty>"}},
                            .moveOverhead = 100ms,
                            .rating = 3000,
                            .ponders = true};
        QVERIFY2(settings.entrants[0] == first, toCommandLine(settings).c_str());
        QVERIFY(
            (settings.entrants[1] == Entrant{.name = "B", .command = {"b"}, .limit = {.nodes = 800, .margin = 100ms}}));
    }

    void readsTheTournament() {
        const Settings settings =
            load("'Name': '-Demo', 'Rounds': 50, 'Gauntlet': true, 'Challengers': 1, 'DelayBetweenGames': "
                 "'00:00:20.000', "
                 "'TestOptions': {'NumberOfGamesInParallelConsoleOnly': 3}, 'PgnOutPath': 'C:/PGNs/out.pgn', "
                 "'Opening': {'OpeningsPath': 'C:/Books/book.pgn', 'OpeningsPly': 8, 'OpeningsTwice': false, "
                 "'RandomOpenings': true, 'Seed': 7}, 'Adjudication': {"
                 "'DrawOption': {'DrawMoveLength': 5, 'MaxDrawScore': 0.29, 'MinDrawMove': 20}, "
                 "'WinOption': {'MinWinScore': 5.0, 'WinMoveLength': 4, 'MinWinMove': 10}, "
                 "'TBAdj': {'TablebaseDirectory': '/tb', 'UseTBAdjudication': true, 'TBMen': 6}}")
                .value()
                .settings;
        QCOMPARE(settings.event, "-Demo");
        QVERIFY(
            (settings.format == Format{.kind = Format::Kind::Gauntlet, .rounds = 50, .games = 1, .seedsMeet = false}));
        QCOMPARE(settings.restAfterGame, 20s);
        QCOMPARE(settings.concurrency, 3);
        QCOMPARE(settings.pgn->file.path, here("event/out.pgn"));
        QVERIFY((settings.book == BookSettings{here("event/book.pgn"), BookSettings::Kind::Pgn, true, 8}));
        QCOMPARE(settings.seed, 7);
        QVERIFY((settings.adjudication == Adjudication{{{25, 5, 29}}, {{4, 500, true, 14}}, {}, {{"/tb", 6}}}));
        QVERIFY(parseFlags(toFlags(settings), testProcessors)->settings == settings);
    }

    void readsSwissAndCup() {
        const std::string options =
            "'Rounds': 9, 'SwissOptions': {'GamesPerMatch': 4, 'Rounds': 1, 'SeedGroupCount': 2, "
            "'AllowExtraPairsOnTie': true}, 'CupOptions': {'RoundPairIncrements': [1, 2], "
            "'SeedingStrategy': 'Random'}, 'TournamentMode': ";
        QVERIFY((load(options + "'swiss'").value().settings.format ==
                 Format{.kind = Format::Kind::Swiss, .rounds = 1, .swiss = {2, 2, 10}}));
        QVERIFY((load(options + "'Cup'").value().settings.format ==
                 Format{.kind = Format::Kind::Knockout, .rounds = 1, .knockout = {{1, 2}, true}}));
    }

    void laterFlagsOverrideTheFile() {
        const Settings settings =
            load("'Rounds': 50, 'Gauntlet': true", "-rounds 3 -tournament roundrobin -each tc=1 nodes=0")
                .value()
                .settings;
        QVERIFY((settings.format == Format{.rounds = 3}));
        QVERIFY((settings.entrants[1].limit == Limit{.clock = TimeControl{.base = 1s}}));
    }

    void theTokenStaysOutOfTheFlagsAndWithItsHub() {
        const std::string feed =
            "'LiveFeed': {'Url': 'http://127.0.0.1:1', 'Source': 'lab', 'File': 'f', 'Token': 'hush'}";
        const Request request = load(feed).value();
        QVERIFY((request.settings.feed == FeedSettings{"f", "", "http://127.0.0.1:1", "lab", Secret("hush")}));
        QVERIFY(!contains(toCommandLine(request.settings) + joined(request.remarks, ""), "hush"));
        QVERIFY(load(feed, "-feed http://127.0.0.1:2").value().settings.feed.token.empty());
        for (const char* misplaced :
             {"'LiveFeed': {'Token': ['hush']}", "'LiveFeed': [{'Token': 'hush'}]", "'LiveFeed': 'hush'"}) {
            const std::string error = errorOf(load(misplaced));
            QVERIFY2(contains(error, "LiveFeed") && !contains(error, "hush"), error.c_str());
        }
        qputenv("EB_LIVEFEED_SOURCE", "other");
        QCOMPARE(load(feed).value().settings.feed.source, "other");
    }

    void whatHasNoEffectIsRemarked() {
        const std::string remarks =
            joined(load("'PreventMoveDeviation': true, 'PauseAfterRound': 0, 'CPU': 'x', 'Opening': {'OpeningPly': 4}")
                       .value()
                       .remarks,
                   "\n");
        SHOAL_CONTAINS(remarks, "tournament.json: PreventMoveDeviation has no effect");
        SHOAL_CONTAINS(remarks, "Opening.OpeningPly is not known");
        SHOAL_CONTAINS(remarks, "a.json: Path does not exist on this computer, so ");
        QVERIFY2(!contains(remarks, "Pause") && !contains(remarks, "CPU") && !contains(remarks, "Dev "),
                 remarks.c_str());
    }

    void aFaultIsNamedWithItsPlace() {
        SHOAL_CONTAINS(errorOf(load("'Rounds': }")), "tournament.json, line 4: not JSON");
        SHOAL_CONTAINS(errorOf(load("'Rounds': " + std::string(100'000, '['))), "too deep");
        SHOAL_CONTAINS(errorOf(load("'Rounds': 'many'")), "tournament.json: Rounds must be a whole number");
        SHOAL_CONTAINS(errorOf(load("'MoveOverhead': '10:00'")), "MoveOverhead must be a time");
        SHOAL_CONTAINS(errorOf(load("'TournamentMode': 'Ladder'")), "TournamentMode is ladder");
        SHOAL_CONTAINS(errorOf(load("'Name': '\xE9t\xE9'")), "tournament.json is not UTF-8");
        SHOAL_CONTAINS(errorOf(load("'Name': 'a\\nb'")), "control character");
        SHOAL_CONTAINS(errorOf(load("'Opening': {'OpeningsPath': 'a.bin'}")), "Polyglot");
        SHOAL_CONTAINS(errorOf(load("'EngineSetup': {'EngineDefList': ['c.json']}")),
                       "EngineDefList[0] names ./c.json");
        SHOAL_CONTAINS(errorOf(load("'TimeControl': {'TimeConfigs': [{'Id': 1, 'Tc': '1+1'}]}")),
                       "b.json: TimeControlID");
        SHOAL_CONTAINS(errorOf(typed("-load event/b.json")), "no EngineSetup");
        saveJson("event/b.json", "{'Path': 'b', 'Protocol': 'Winboard'}");
        SHOAL_CONTAINS(errorOf(load("")), "b.json: Protocol is Winboard");
    }

    void readsCuteChessEngines() {
        SHOAL_CONTAINS(errorOf(typed("-engine conf=A")), "no engines.json");
        save("my engines/b", "");
        saveJson(
            "config/cutechess/engines.json",
            "[{'name': 'A', 'command': './a --uci', 'protocol': 'uci', 'workingDirectory': '/e', 'whitepov': true, "
            "'ponder': true, 'restart': 'on', 'initStrings': ['x\\ny'], 'stderrFile': 'e.txt', 'options': ["
            "{'name': 'Hash', 'type': 'spin', 'value': 64, 'default': 16}, {'name': 'Own', 'value': true}, "
            "{'name': 'Threads', 'value': 1, 'default': 1}, {'name': 'Clear Hash', 'type': 'button'}]},"
            "{'name': 'B', 'command': 'my engines/b', 'protocol': 'uci'}, {'name': 'X', 'command': 'x', 'protocol': "
            "'xboard'}]");
        const Request request = typed("-engine option.Hash=8 conf=A -engine conf=B name=C -each tc=1").value();
        const Entrant first{.name = "A",
                            .command = {"./a", {"--uci"}, "/e"},
                            .limit = {.clock = TimeControl{.base = 1s}},
                            .options = {{"Own", "true"}, {"Hash", "8"}},
                            .greetings = {"x", "y"},
                            .ponders = true,
                            .restarts = true,
                            .scoresForWhite = true};
        QVERIFY2(request.settings.entrants[0] == first, toCommandLine(request.settings).c_str());
        QCOMPARE(request.settings.entrants[1].name, "C");
        QCOMPARE(request.settings.entrants[1].command.program, "my engines/b");
        SHOAL_CONTAINS(request.remarks.front(), "stderrFile has no effect");
        SHOAL_CONTAINS(errorOf(typed("-engine conf=X")), "is xboard");
        SHOAL_CONTAINS(errorOf(typed("-engine conf=Z")), "no engine named \"Z\"");
        QCOMPARE(findCuteChessEngines().and_then(readCuteChessEngines)->size(), 3);
    }
};

SHOAL_SUITE(ConfigTest);

} // namespace shoal::setup

#include "config_test.moc"
