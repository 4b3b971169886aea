#pragma once

#include "core/base/secret.h"
#include "core/base/time.h"
#include "core/referee/rules.h"
#include "core/stats/sprt.h"
#include "core/uci/command.h"
#include "core/uci/option.h"

/// All that describes a tournament. Every value can be written as flags, and that is how it is stored.
namespace shoal::setup {

struct TimeControl {
    /// The moves of a period; 0 if the time is for the whole game.
    int moves = 0;
    Duration base{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// What ends an engine's searches. It has a clock or a time for each move, not both.
struct Limit {
    std::optional<TimeControl> clock;
    std::optional<Duration> moveTime;
    std::optional<std::int64_t> nodes;
    std::optional<int> depth;
    /// How far it may overrun its time.
    Duration margin{};

    bool operator==(const Limit&) const = default;
};

struct Entrant {
    /// Unique in the tournament.
    std::string name;
    uci::Command command;
    Limit limit;
    std::vector<uci::Setting> options;
    /// From `-each`, so one that only other engines have is no error. They follow `options`, and repeat none of them.
    std::vector<uci::Setting> sharedOptions;
    /// Lines that are sent to each new process before `uci`.
    std::vector<std::string> greetings;
    /// For the engine's own overhead option, whichever name it has.
    std::optional<Duration> moveOverhead;
    std::optional<int> rating;
    bool ponders = false;
    /// A new process for every game.
    bool restarts = false;
    bool scoresForWhite = false;

    bool operator==(const Entrant&) const = default;
};

struct Format {
    enum class Kind : std::uint8_t { RoundRobin, Gauntlet, Swiss, Knockout };

    struct Swiss {
        /// Of a match.
        int pairs = 1;
        /// The seeds are dealt out in turn from so many bands of rating.
        int groups = 1;
        /// The most pairs that two level leaders play after the last round.
        int tieBreaks = 0;

        bool operator==(const Swiss&) const = default;
    };

    struct Knockout {
        /// The pairs of a match in each round, in place of `rounds`. The last goes for all later rounds.
        std::vector<int> pairs;
        bool isDrawnByLot = false;
        /// The most pairs that are added to a level match. After them the higher seed goes on.
        int tieBreaks = 10;

        bool operator==(const Knockout&) const = default;
    };

    Kind kind = Kind::RoundRobin;
    /// In a knockout: the pairs of a match.
    int rounds = 2;
    /// From each opening: 1, or 2 for a pair.
    int games = 2;
    /// A gauntlet's challengers.
    int seeds = 1;
    bool seedsMeet = true;
    bool swapsColors = true;
    bool reversesColors = false;
    Swiss swiss;
    Knockout knockout;

    bool operator==(const Format&) const = default;
};

struct Shard {
    /// From 1.
    int index = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

struct BookSettings {
    enum class Kind : std::uint8_t { Epd, Pgn };

    QString file;
    Kind kind = Kind::Epd;
    bool isShuffled = false;
    std::optional<int> plies;
    /// From 1.
    std::int64_t start = 1;

    /// As far as the name of the file tells.
    static std::optional<Kind> kindOf(const QString& file);

    bool operator==(const BookSettings&) const = default;
};

struct Adjudication {
    struct Draw {
        int firstMove = 0;
        int moves = 1;
        int centipawns = 0;

        bool operator==(const Draw&) const = default;
    };

    struct Resign {
        int moves = 1;
        int centipawns = 0;
        bool isTwoSided = false;
        int firstMove = 0;

        bool operator==(const Resign&) const = default;
    };

    struct Tablebases {
        QString folders;
        /// 0 is any size.
        int pieces = 0;
        bool ignoresFiftyMoves = false;
        bool decidesWins = true;
        bool decidesDraws = true;

        bool operator==(const Tablebases&) const = default;
    };

    std::optional<Draw> draw;
    std::optional<Resign> resign;
    std::optional<int> maxMoves;
    std::optional<Tablebases> tablebases;

    bool operator==(const Adjudication&) const = default;
};

struct OutputFile {
    QString path;
    bool appends = true;

    bool operator==(const OutputFile&) const = default;
};

struct PgnSettings {
    enum class Notation : std::uint8_t { San, Lan, Uci };

    OutputFile file;
    Notation notation = Notation::San;
    bool isMinimal = false;
    bool hasNodes = false;
    bool hasSeldepth = false;
    bool hasNps = false;
    bool hasHashfull = false;
    bool hasTbhits = false;
    bool hasPv = false;
    bool hasTimeLeft = false;
    bool hasLatency = false;
    /// Regular expressions. The last line of a search that matches each goes into the move's comment.
    std::vector<std::string> linePatterns;

    bool operator==(const PgnSettings&) const = default;
};

struct LogSettings {
    enum class Level : std::uint8_t { Trace, Info, Warning, Error, Fatal };

    OutputFile file;
    Level level = Level::Warning;
    bool hasEngineTraffic = false;
    bool isRealtime = true;
    bool isCompressed = false;

    bool operator==(const LogSettings&) const = default;
};

struct ConsoleSettings {
    enum class Style : std::uint8_t { Fastchess, Cutechess };

    Style style = Style::Fastchess;
    /// 0 is only at the end.
    int ratingInterval = 10;
    int scoreInterval = 1;
    /// Each warning takes one line.
    bool joinsWarnings = false;
    bool showsChecksum = false;
    bool showsLatency = false;

    bool operator==(const ConsoleSettings&) const = default;
};

/// How long an engine may take to answer `uci`, the `isready` after `ucinewgame`, and any other.
struct Waits {
    Duration startup = 10s;
    Duration newGame = 60s;
    Duration ping = 60s;

    bool operator==(const Waits&) const = default;
};

struct FeedSettings {
    QString recording;
    /// Without a recording: where the settings and results are kept. Empty is a new name.
    QString journal;
    QString url;
    QString source;
    /// It is no flag, so that it is never stored or shown.
    Secret token;

    bool operator==(const FeedSettings& other) const {
        return recording == other.recording && journal == other.journal && url == other.url && source == other.source &&
               token.reveal() == other.token.reveal();
    }
};

struct Settings {
    std::vector<Entrant> entrants;
    referee::Rules rules;
    Format format;
    std::optional<Shard> shard;
    std::optional<BookSettings> book;
    /// Of the book's shuffle. A run without one draws it at its start.
    std::optional<std::uint64_t> seed;
    Adjudication adjudication;
    std::optional<stats::Sprt> sprt;
    /// Statistics take pairs of games as their samples.
    bool countsPairs = true;

    int concurrency = 1;
    /// The processors to which games are pinned. An empty list stands for all.
    std::optional<std::vector<int>> affinity;
    Waits waits;
    Duration restAfterGame{};
    /// The run goes on after an engine has died or stalled.
    bool recovers = false;
    /// The run stops at any warning.
    bool isStrict = false;
    bool checksMatingLines = false;
    /// A resumed run goes on though an engine's file has changed.
    bool acceptsNewEngines = false;

    std::string event = "Fastchess Tournament";
    std::string site = "?";
    std::optional<PgnSettings> pgn;
    std::optional<OutputFile> epd;
    std::optional<LogSettings> log;
    ConsoleSettings console;
    FeedSettings feed;

    bool operator==(const Settings&) const = default;
};

} // namespace shoal::setup
