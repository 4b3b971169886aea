#include "core/setup/flag.h"

#include <QDateTime>
#include <QRegularExpression>

namespace shoal::setup {
namespace {

/// The flag may also stand alone, and the file is then named after the time.
Flag withDefaultFile(Flag flag, const Place<Settings, QString>& file, const char* extension) {
    flag.read = [=, read = flag.read](WordSpan words, Draft& draft) {
        if (QString& path = file.toSet(draft.settings()); path.isEmpty())
            path = "fastchess_" + QDateTime::currentDateTime().toString("yyyyMMdd_HHmmss") + extension;
        return words.empty() ? Result<>() : read(words, draft);
    };
    return flag;
}

Key<PgnSettings> linePatternKey() {
    const auto read = [](std::string_view text, PgnSettings& pgn) -> Result<> {
        if (const QRegularExpression pattern(QString::fromUtf8(text)); !pattern.isValid())
            return fail("\"{}\" is not a regular expression: {}", excerpt(text), pattern.errorString().toStdString());
        if (std::ranges::find(pgn.linePatterns, text) == pgn.linePatterns.end())
            pgn.linePatterns.emplace_back(text);
        return {};
    };
    return {"match_line", "REGEX", read, &PgnSettings::linePatterns};
}

Flag pgnFlag() {
    using enum PgnSettings::Notation;
    const auto item = [](std::string name, bool PgnSettings::* field) {
        return key(std::move(name), at(field), truth());
    };
    const Keys<PgnSettings> keys{
        key("file", at(&PgnSettings::file, &OutputFile::path), anyPath("FILE")),
        key("append", at(&PgnSettings::file, &OutputFile::appends), truth()),
        key("notation", at(&PgnSettings::notation),
            oneOf<PgnSettings::Notation>({{"san", San}, {"lan", Lan}, {"uci", Uci}})),
        item("min", &PgnSettings::isMinimal),
        item("nodes", &PgnSettings::hasNodes),
        item("seldepth", &PgnSettings::hasSeldepth),
        item("nps", &PgnSettings::hasNps),
        item("hashfull", &PgnSettings::hasHashfull),
        item("tbhits", &PgnSettings::hasTbhits),
        item("pv", &PgnSettings::hasPv),
        item("timeleft", &PgnSettings::hasTimeLeft),
        item("latency", &PgnSettings::hasLatency),
        linePatternKey(),
    };
    return withDefaultFile(partFlag("-pgnout", at(&Settings::pgn), keys,
                                    "Writes the games. min leaves out comments; the keys after it add to them."),
                           at(&Settings::pgn, &PgnSettings::file, &OutputFile::path), ".pgn");
}

Flag epdFlag() {
    const Keys<OutputFile> keys{key("file", at(&OutputFile::path), anyPath("FILE")),
                                key("append", at(&OutputFile::appends), truth())};
    return withDefaultFile(partFlag("-epdout", at(&Settings::epd), keys, "Writes the final positions."),
                           at(&Settings::epd, &OutputFile::path), ".epd");
}

Flag logFlag() {
    using enum LogSettings::Level;
    const auto levels = oneOf<LogSettings::Level>(
        {{"trace", Trace}, {"info", Info}, {"warn", Warning}, {"err", Error}, {"fatal", Fatal}});
    return partFlag<LogSettings>("-log", at(&Settings::log),
                                 {key("file", at(&LogSettings::file, &OutputFile::path), anyPath("FILE")),
                                  key("append", at(&LogSettings::file, &OutputFile::appends), truth()),
                                  key("level", at(&LogSettings::level), levels),
                                  key("engine", at(&LogSettings::hasEngineTraffic), truth()),
                                  key("realtime", at(&LogSettings::isRealtime), truth()),
                                  key("compress", at(&LogSettings::isCompressed), truth())},
                                 "Writes a log. engine=true adds all that engines read and write.");
}

/// fastchess joins separate words without a space.
Flag tagFlag(std::string name, std::string Settings::* field, std::string help) {
    Flag flag = valueFlag(key(std::move(name), at(field), anyText("TEXT")), std::move(help));
    flag.read = [read = flag.read](WordSpan words, Draft& draft) {
        return read(words.empty() ? Words() : Words{joined(words, "")}, draft);
    };
    return flag;
}

/// A token is for the hub with which it came.
Key<Settings> hubKey() {
    Key<Settings> url = key("-feed", at(&Settings::feed, &FeedSettings::url), anyPath("URL"));
    url.read = [read = url.read](std::string_view text, Settings& settings) -> Result<> {
        if (contains(text, '@') || contains(text, '?'))
            return fail("the address is stored with the run, so it may hold no password or query; "
                        "put a token in EB_LIVEFEED_TOKEN");
        if (settings.feed.url.toStdString() != text)
            settings.feed.token = {};
        return read(text, settings);
    };
    return url;
}

} // namespace

FlagGroup outputFlags() {
    using enum ConsoleSettings::Style;
    const auto console = [](auto field) { return at(&Settings::console, field); };
    return {
        "Output",
        {
            keyedFlag("-output",
                      {key("format", console(&ConsoleSettings::style),
                           oneOf<ConsoleSettings::Style>({{"fastchess", Fastchess}, {"cutechess", Cutechess}}))},
                      "The style of the reports."),
            keyedFlag("-report", {key("penta", at(&Settings::countsPairs), truth())},
                      "Statistics by pairs of games, where that is possible (true)."),
            valueFlag(key("-ratinginterval", console(&ConsoleSettings::ratingInterval), whole(0)),
                      "A report every N pairs, or games without penta (10). 0 is only at the end."),
            valueFlag(key("-scoreinterval", console(&ConsoleSettings::scoreInterval), whole(0)),
                      "A line with the score every N games, in cutechess style (1)."),
            switchFlag("-testEnv", console(&ConsoleSettings::joinsWarnings), "Each warning takes one line."),
            switchFlag("-show-latency", console(&ConsoleSettings::showsLatency), "Logs measured minus reported time."),
            pgnFlag(),
            tagFlag("-event", &Settings::event, "The PGN's Event tag."),
            tagFlag("-site", &Settings::site, "The PGN's Site tag."),
            keyedFlag("-crc32", {key("pgn", console(&ConsoleSettings::showsChecksum), truth())},
                      "Prints the PGN file's checksum after each game."),
            epdFlag(),
            logFlag(),
            valueFlag(key("-record", at(&Settings::feed, &FeedSettings::recording), anyPath("FILE")),
                      "Writes the live feed, which can be watched, replayed and resumed."),
            valueFlag(hubKey(), "Posts the live feed to a hub, with the token in EB_LIVEFEED_TOKEN."),
            valueFlag(key("-feed-source", at(&Settings::feed, &FeedSettings::source), anyPath("NAME")),
                      "The name under which the feed is shown."),
        }};
}

} // namespace shoal::setup
