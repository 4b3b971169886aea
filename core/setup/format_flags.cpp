#include "core/setup/bounds.h"
#include "core/setup/flag.h"

namespace shoal::setup {
namespace {

/// The flags of one format are void once another takes its place, as after `-load`.
Key<Settings> tournamentKey() {
    using enum Format::Kind;
    Key<Settings> kind =
        key("-tournament", at(&Settings::format, &Format::kind),
            oneOf<Format::Kind>(
                {{"roundrobin", RoundRobin}, {"gauntlet", Gauntlet}, {"swiss", Swiss}, {"knockout", Knockout}}));
    kind.read = [read = kind.read](std::string_view text, Settings& settings) {
        Format& format = settings.format;
        const Format::Kind before = format.kind;
        return read(text, settings).map([&] {
            if (before == format.kind)
                return;
            if (before == Gauntlet)
                std::tie(format.seeds, format.seedsMeet) = std::pair(1, true);
            format.swiss = before == Swiss ? Format::Swiss() : format.swiss;
            format.knockout = before == Knockout ? Format::Knockout() : format.knockout;
        });
    };
    return kind;
}

Result<> readRepeat(WordSpan words, Draft& draft) {
    if (words.size() > 1)
        return fail("it expects at most one value");
    return whole(1).read(words.empty() ? "2" : words.front()).map([&](int games) {
        draft.settings().format.games = games;
    });
}

Keys<Settings> swissKeys() {
    const auto member = [](auto field) { return at(&Settings::format, &Format::swiss, field); };
    return {key("pairs", member(&Format::Swiss::pairs), whole(1, mostPairs)),
            key("groups", member(&Format::Swiss::groups), whole(1, mostEntrants)),
            key("tiebreaks", member(&Format::Swiss::tieBreaks), whole(0, mostPairs))};
}

Keys<Settings> knockoutKeys() {
    const auto member = [](auto field) { return at(&Settings::format, &Format::knockout, field); };
    return {key("pairs", member(&Format::Knockout::pairs), numberList(1, mostKnockoutGames)),
            key("seeding", member(&Format::Knockout::isDrawnByLot), oneOf<bool>({{"rating", false}, {"random", true}})),
            key("tiebreaks", member(&Format::Knockout::tieBreaks), whole(0, mostPairs))};
}

Codec<Shard> share() {
    const auto read = [](std::string_view text) -> Result<Shard> {
        const auto index = parseNumber<int>(takeUntil(text, '/'));
        const auto count = parseNumber<int>(text);
        if (!index || !count || *index < 1 || *index > *count)
            return fail("it expects K/N, with K from 1 to N");
        return Shard{*index, *count};
    };
    return {"K/N", read, [](const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }};
}

Key<Settings> variantKey() {
    const auto read = [](std::string_view name, Settings& settings) -> Result<> {
        name = name == "fischerandom" ? "chess960" : name;
        settings.rules.chess960 = name.ends_with("960");
        name.remove_suffix(settings.rules.chess960 ? 3 : 0);
        if (name.empty() || contains(name, ' ') || name == "fischerandom")
            return fail("that is not the name of a variant");
        settings.rules.variant = name == "standard" ? "chess" : name;
        return {};
    };
    const auto write = [](const Settings& settings) {
        const referee::Rules& rules = settings.rules;
        return Words{!rules.chess960 ? rules.variant : rules.isChess() ? "fischerandom" : rules.variant + "960"};
    };
    return {"-variant", "NAME", read, write};
}

Flag openingsFlag() {
    using enum BookSettings::Kind;
    Key<BookSettings> file = key("file", at(&BookSettings::file), anyPath("FILE"));
    file.read = [read = file.read](std::string_view text, BookSettings& book) {
        return read(text, book).map([&] { book.kind = BookSettings::kindOf(book.file).value_or(book.kind); });
    };
    Key<BookSettings> format =
        key("format", at(&BookSettings::kind), oneOf<BookSettings::Kind>({{"epd", Epd}, {"pgn", Pgn}}));
    format.write = [write = format.write](const BookSettings& book) {
        return book.file.isEmpty() || BookSettings::kindOf(book.file) == book.kind ? Words() : write(book);
    };
    Flag flag = partFlag<BookSettings>(
        "-openings", at(&Settings::book),
        {file, format,
         key("order", at(&BookSettings::isShuffled), oneOf<bool>({{"sequential", false}, {"random", true}})),
         key("plies", at(&BookSettings::plies), maybe(whole(-1), -1)),
         key("start", at(&BookSettings::start), whole<std::int64_t>(1)), fixedKey<BookSettings>("policy", "round")},
        "The book. All pairings of a round play the same opening.");
    flag.read = [read = flag.read](WordSpan words, Draft& draft) {
        draft.knowsBookFormat |=
            std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("format="); });
        return read(words, draft);
    };
    return flag;
}

} // namespace

FlagGroup formatFlags() {
    const auto format = [](auto field) { return at(&Settings::format, field); };
    return {
        "Who plays what",
        {
            valueFlag(tournamentKey(), "The format (roundrobin)."),
            valueFlag(key("-rounds", format(&Format::rounds), whole(1)),
                      "Cycles of a round robin or gauntlet, rounds of a Swiss, or pairs of a knockout match (2)."),
            valueFlag(key("-games", format(&Format::games), whole(1)),
                      "Games from each opening, 1 or 2 (2). A larger number trades places with -rounds."),
            {"-repeat", "[N]", "The same as -games N, or as -games 2.", readRepeat},
            valueFlag(key("-seeds", format(&Format::seeds), whole(1, mostEntrants)),
                      "The first N engines run the gauntlet (1)."),
            switchFlag("-seeds-apart", format(&Format::seedsMeet), "The seeds of a gauntlet do not meet each other."),
            keyedFlag("-swiss", swissKeys(),
                      "Pairs of a match (1), bands of rating from which the seeds are dealt (1), and the most pairs "
                      "for two level leaders (0)."),
            keyedFlag("-knockout", knockoutKeys(),
                      "Pairs of a match in each round, such as 1,2,4; the seeding; and the most pairs that are "
                      "added to a level match (10)."),
            switchFlag("-noswap", format(&Format::swapsColors), "The earlier engine always has White."),
            switchFlag("-reverse", format(&Format::reversesColors), "Inverts all colours."),
            valueFlag(key("-shard", at(&Settings::shard), maybe(share())),
                      "Plays share K of N of a round robin or gauntlet."),
            openingsFlag(),
            valueFlag(key("-srand", at(&Settings::seed), maybe(whole<std::uint64_t>(0))),
                      "The seed of the book's shuffle."),
            valueFlag(variantKey(),
                      "standard, fischerandom, or a variant of Fairy-Stockfish, with 960 after its name for "
                      "shuffled starts."),
            valueFlag(key("-variants", at(&Settings::rules, &referee::Rules::variantsFile), anyPath("FILE")),
                      "Fairy-Stockfish's INI file of custom variants."),
            valueFlag(key("-referee", at(&Settings::rules, &referee::Rules::referee), anyPath("PROGRAM")),
                      "The Fairy-Stockfish that referees a variant (the installed one)."),
        }};
}

} // namespace shoal::setup
