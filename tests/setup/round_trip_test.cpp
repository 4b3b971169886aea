#include "tests/setup/typed.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <rapidcheck.h>

#include <random>

namespace shoal::setup {
namespace {

int between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

bool coin() {
    return between(0, 1) == 1;
}

template <typename T>
std::optional<T> perhaps(T value) {
    return coin() ? std::optional(std::move(value)) : std::nullopt;
}

std::string awkwardText() {
    static constexpr std::array pieces{"a", "-", " ", "=", "'", "\"", "\\", "$x", "é", "-5", "-each", "*", "ponder"};
    std::string text;
    for (int left = between(1, 4); left > 0; --left)
        text += pieces[between(0, pieces.size() - 1)];
    return text;
}

/// The ending keeps it apart from all others.
QString awkwardPath(const char* ending) {
    return QString::fromStdString(awkwardText() + ending);
}

Entrant anyEntrant(int place) {
    Entrant entrant{.name = awkwardText() + std::to_string(place),
                    .command = {awkwardPath(""), {}, coin() ? awkwardPath("") : ""},
                    .limit = {.nodes = perhaps(std::int64_t{between(1, 9)} << 32),
                              .depth = between(1, 99),
                              .margin = Duration(between(0, 2))},
                    .moveOverhead = perhaps(Duration(between(0, 2))),
                    .rating = perhaps(between(-1, 1)),
                    .restarts = coin(),
                    .scoresForWhite = coin()};
    if (coin())
        entrant.limit.clock = {between(0, 2), Duration(between(1, 9'999'999)), Duration(between(0, 999))};
    else
        entrant.limit.moveTime = perhaps(Duration(between(1, 9999)));
    entrant.ponders = entrant.limit.clock && coin();
    for (int left = between(0, 2); left > 0; --left) {
        entrant.command.arguments << (coin() ? awkwardPath("") : "");
        entrant.options.push_back({fmt::format("Option {}", left), awkwardText()});
        entrant.greetings.push_back(awkwardText());
    }
    return entrant;
}

Format anyFormat() {
    Format format{.kind = static_cast<Format::Kind>(between(0, 3)), .rounds = between(1, 3), .reversesColors = coin()};
    if (format.kind == Format::Kind::Swiss) {
        format.rounds = 1;
        format.swiss = {between(1, 2), between(1, 2), between(0, 1)};
    } else if (format.kind == Format::Kind::Knockout) {
        format.knockout = {std::vector(between(0, 2), between(1, 3)), coin(), between(9, 10)};
    } else {
        format.games = between(1, 2);
        format.swapsColors = coin();
    }
    if (format.kind == Format::Kind::Gauntlet) {
        format.seedsMeet = coin();
        format.seeds = format.seedsMeet ? between(1, 2) : 1;
    }
    return format;
}

void addOutputs(Settings& settings) {
    settings.event = coin() ? awkwardText() : "";
    settings.site = awkwardText();
    settings.pgn = perhaps(PgnSettings{{awkwardPath("1"), coin()},
                                       static_cast<PgnSettings::Notation>(between(0, 2)),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       coin(),
                                       {"^a b", "-="}});
    settings.epd = perhaps(OutputFile{awkwardPath("2"), coin()});
    settings.log = perhaps(LogSettings{
        {awkwardPath("3"), coin()}, static_cast<LogSettings::Level>(between(0, 4)), coin(), coin(), coin()});
    settings.console = {static_cast<ConsoleSettings::Style>(between(0, 1)),
                        between(0, 10),
                        between(0, 1),
                        coin(),
                        settings.pgn && coin(),
                        coin()};
    (coin() ? settings.feed.recording : settings.feed.journal) = awkwardPath("4");
    settings.feed.url = coin() ? "http://127.0.0.1:1" : "";
    settings.feed.source = awkwardPath("");
}

Adjudication anyAdjudication(bool isChess) {
    const int verdicts = between(1, 3);
    const Adjudication::Tablebases tables{awkwardPath(""), between(0, 1), coin(), verdicts != 1, verdicts != 2};
    return {perhaps(Adjudication::Draw{between(0, 1), between(1, 2), between(0, 1)}),
            perhaps(Adjudication::Resign{between(1, 2), between(0, 1), coin(), between(0, 1)}), perhaps(between(0, 1)),
            isChess ? perhaps(tables) : std::nullopt};
}

Settings anySettings() {
    Settings settings{.format = anyFormat(),
                      .book = perhaps(BookSettings{awkwardPath(coin() ? ".pgn" : ".txt"),
                                                   static_cast<BookSettings::Kind>(between(0, 1)), coin(),
                                                   perhaps(between(0, 1)), between(1, 2)}),
                      .seed = std::uint64_t{0} - between(0, 1),
                      .concurrency = between(1, 2),
                      .affinity = perhaps(coin() ? std::vector{7, 2, 3} : std::vector<int>()),
                      .waits = {Duration(between(1, 9)), Duration(between(1, 9)), Duration(between(1, 9))},
                      .restAfterGame = Duration(between(0, 1)),
                      .recovers = coin(),
                      .isStrict = coin(),
                      .checksMatingLines = coin()};
    const std::vector<uci::Setting> shared(between(0, 1), {"Shared", awkwardText()});
    for (int place = between(2, 3); place > 0; --place)
        settings.entrants.emplace_back(anyEntrant(place)).sharedOptions = shared;
    if (coin())
        settings.rules = {.variant = "3check", .variantsFile = awkwardPath(""), .referee = awkwardPath("")};
    settings.rules.chess960 = settings.book && coin();
    if (settings.format.kind <= Format::Kind::Gauntlet)
        settings.shard = perhaps(Shard{1, between(1, 2)});
    settings.adjudication = anyAdjudication(settings.rules.isChess());
    addOutputs(settings);
    settings.countsPairs = coin() && settings.format.games == 2 && settings.format.swapsColors &&
                           settings.console.style == ConsoleSettings::Style::Fastchess;
    if (settings.entrants.size() == 2)
        settings.sprt = perhaps(stats::Sprt{between(-9, 0) / 7.0, between(1, 9) / 3.0, 0.05, 1e-7,
                                            static_cast<stats::Sprt::Model>(between(0, settings.countsPairs ? 1 : 2)),
                                            settings.countsPairs});
    return settings;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void settingsComeBackFromTheirFlags() {
        QVERIFY(rc::check([] {
            const Settings settings = anySettings();
            RC_LOG() << toCommandLine(settings) << '\n';
            const auto request = parseFlags(toFlags(settings), testProcessors);
            RC_ASSERT(testing::errorOf(request) == "");
            RC_ASSERT(request->settings == settings);
            RC_ASSERT(wordsOf(toCommandLine(settings)) == toFlags(settings));
        }));
    }

    void whateverIsAcceptedComesBack() {
        std::vector<std::string> flags;
        std::vector<std::string> values =
            wordsOf("1 2 0 -1 1/2 0-3 swiss gauntlet x960 '' file=a.epd tc=1 ponder option.A=1 name=0");
        for (std::string& word : splitWords(helpText()))
            (word.starts_with('-') ? flags : values).push_back(std::move(word));
        std::erase_if(values, [](const std::string& word) { return word.size() > 8 && !contains(word, '='); });
        int accepted = 0;
        std::mt19937 random(1);
        std::vector<std::string> words = wordsOf(engines(3));
        for (int trial = 0; trial < 3000; ++trial) {
            std::vector<std::string> longer = trial % 200 == 0 ? wordsOf(engines(3)) : words;
            longer.push_back(flags[random() % flags.size()]);
            if (random() % 4 != 0)
                longer.push_back(values[random() % (random() % 2 == 0 ? 15 : values.size())]);
            const auto request = parseFlags(longer, 1 << 20);
            if (!request || request->action != Request::Action::Play)
                continue;
            words = longer;
            ++accepted;
            const auto again = parseFlags(toFlags(request->settings), 1 << 20);
            QVERIFY2(again && again->settings == request->settings, quotedLine(words).c_str());
        }
        QVERIFY(accepted > 300);
    }

    void defaultsAreLeftOut() {
        QCOMPARE(
            toCommandLine(settingsFrom("-engine cmd=a -engine cmd=b -each tc=1:00 option.Hash=8 -rounds 2 -event=-x")),
            "-engine cmd=a name=a tc=60 -engine cmd=b name=b tc=60 -each option.Hash=8 -event=-x");
    }

    void aShellGetsTheSameWords() {
        const std::vector<std::string> words{"it's", "a  b", "$HOME", "\"", "\\", "", "*", "~", "é;#"};
        QProcess shell;
        shell.start("/bin/sh", {"-c", QString::fromStdString("printf '%s|' " + quotedLine(words))});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAll().toStdString(), joined(words, "|") + '|');
    }
};

SHOAL_SUITE(RoundTripTest);

} // namespace shoal::setup

#include "round_trip_test.moc"
