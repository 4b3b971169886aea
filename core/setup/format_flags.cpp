#include "core/chess/variant.h"
#include "core/setup/formats.h"

namespace shoal::setup {
namespace {

/// The flags of one format are void once another takes its place, as after `-load`.
Key<Settings> tournamentKey() {
    std::vector<std::pair<std::string, Format::Kind>> names;
    names.reserve(allFormats.size());
    for (const FormatTraits* format : allFormats)
        names.emplace_back(format->name, format->kind);
    Key<Settings> kind = key("-tournament", at(&Settings::format, &Format::kind), oneOf(names));
    kind.read = [read = kind.read](std::string_view text, Settings& settings) {
        const Format::Kind before = settings.format.kind;
        return read(text, settings).map([&] {
            if (before != settings.format.kind)
                traitsOf(before).forgetOwnFlags(settings.format);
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
        name = chess::rulesetOf(name) == chess::Ruleset::Chess960 ? "chess960" : name;
        settings.rules.chess960 = name.ends_with("960");
        name.remove_suffix(settings.rules.chess960 ? 3 : 0);
        if (name.empty() || contains(name, ' ') || chess::rulesetOf(name) == chess::Ruleset::Chess960)
            return fail("that is not the name of a variant");
        settings.rules.variant = chess::rulesetOf(name) == chess::Ruleset::Chess ? "chess" : name;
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
    FlagGroup group{
        "Who plays what",
        {
            valueFlag(tournamentKey(), "The format (roundrobin)."),
            valueFlag(key("-rounds", format(&Format::rounds), whole(1)),
                      "Cycles of a round robin or gauntlet, rounds of a Swiss, or pairs of a knockout match (2)."),
            valueFlag(key("-games", format(&Format::games), whole(1)),
                      "Games from each opening, 1 or 2 (2). A larger number trades places with -rounds."),
            {"-repeat", "[N]", "The same as -games N, or as -games 2.", readRepeat},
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
    for (const FormatTraits* each : allFormats)
        std::ranges::move(each->ownFlags(), std::back_inserter(group.flags));
    return group;
}

} // namespace shoal::setup
