#include "core/setup/flags.h"

#include "core/base/format.h"
#include "core/setup/flag.h"
#include "core/setup/quoting.h"

#include <numeric>
#include <ranges>

namespace shoal::setup {
namespace {

const std::vector<FlagGroup>& flagGroups() {
    static const std::vector groups{engineFlags(), formatFlags(), endingFlags(),
                                    runFlags(),    outputFlags(), commandFlags()};
    return groups;
}

auto allFlags() {
    return flagGroups() | std::views::transform(&FlagGroup::flags) | std::views::join;
}

const Flag* findFlag(std::string_view name) {
    for (const Flag& flag : allFlags()) {
        if (flag.name == name)
            return &flag;
    }
    return nullptr;
}

/// A negative number is a value.
bool startsFlag(std::string_view word) {
    return word.starts_with('-') && !(word.size() > 1 && isDigit(word[1]));
}

/// One flag with its values, as it was typed.
struct Use {
    std::string name;
    Words values;
    WordSpan words;
};

Use takeUse(WordSpan& words) {
    const auto end = std::find_if(words.begin() + 1, words.end(), startsFlag);
    std::string_view attached = words.front();
    Use use{std::string(takeUntil(attached, '=')), Words(words.begin() + 1, end), WordSpan(words.begin(), end)};
    if (contains(words.front(), '='))
        use.values.emplace(use.values.begin(), attached);
    words = WordSpan(end, words.end());
    return use;
}

/// The letters to add, drop or change to turn one text into the other.
int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const int changed = diagonal + (toLower(letter) == toLower(b[i - 1]) ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

Error unknownFlag(const std::string& name) {
    Error error{fmt::format("Unrecognized option: {} parsing failed.", name)};
    const Flag* nearest = nullptr;
    int least = std::min(3, static_cast<int>(name.size()) / 2);
    for (const Flag& flag : allFlags()) {
        if (const int distance = editDistance(name, flag.name); distance < least && !flag.help.empty()) {
            nearest = &flag;
            least = distance;
        }
    }
    if (nearest)
        error.message += fmt::format(" Did you mean \"{}\"?", nearest->name);
    return error;
}

/// Values go into lines for engines, into PGN tags and into JSON.
Result<> checkPlainText(WordSpan values) {
    for (const std::string& value : values) {
        if (printable(value) != value)
            return fail("\"{}\" holds a control character, or is not UTF-8", excerpt(value));
    }
    return {};
}

/// The flags other than those that name the recording.
Result<Words> overridesAmong(WordSpan words, const Request& request) {
    Words overrides;
    while (!words.empty()) {
        const Use use = takeUse(words);
        if (use.name == "-engine" || use.name == "-quick" || use.name == "-load")
            return fail("Error: a resumed run has its engines already, so {} cannot be given. -each changes them.",
                        use.name);
        if (use.name != "-resume" && use.name != "-config")
            overrides.insert(overrides.end(), use.words.begin(), use.words.end());
    }
    if (const QString& journal = request.settings.feed.journal; !journal.isEmpty() && journal != request.recording)
        return fail("Error: a resumed run goes on in its own file, so -config outname cannot name another.");
    return overrides;
}

void appendWrapped(std::string& text, std::string_view words, std::size_t indent, std::size_t laterIndent) {
    constexpr std::size_t width = 100;
    std::string line(indent - 1, ' ');
    for (const std::string& word : splitWords(words)) {
        if (line.size() + word.size() >= width)
            text += std::exchange(line, std::string(laterIndent - 1, ' ')) + '\n';
        line += ' ' + word;
    }
    text += line + '\n';
}

std::string composeHelp() {
    std::string text =
        "Plays a tournament between UCI engines. It takes fastchess's flags, and some of its own.\n\n"
        "  shoal-match -engine cmd=./new -engine cmd=./old -each tc=10+0.1 -openings file=book.epd\n\n"
        "A later flag overrides an earlier one. A value that starts with a dash is written -flag=VALUE.\n";
    for (const FlagGroup& group : flagGroups()) {
        text += fmt::format("\n{}:\n", group.title);
        for (const Flag& flag : group.flags) {
            if (flag.help.empty())
                continue;
            appendWrapped(text, flag.name + ' ' + flag.usage, 2, flag.name.size() + 3);
            appendWrapped(text, flag.help, 6, 6);
        }
    }
    return text;
}

} // namespace

Result<> readFlags(WordSpan words, Draft& draft) {
    while (!words.empty()) {
        const Use use = takeUse(words);
        const Flag* flag = findFlag(use.name);
        if (!flag)
            return tl::unexpected(unknownFlag(excerpt(use.name)));
        if (const auto read = checkPlainText(use.values).and_then([&] { return flag->read(use.values, draft); }); !read)
            return fail("Error while reading option \"{}\": {}", use.name, read.error().message);
    }
    return {};
}

Result<> readAsFlags(const Settings& loaded, const QString& path, Draft& draft) {
    if (const auto read = readFlags(toFlags(loaded), draft); !read)
        return fail("{}, taken as flags: {}", path, read.error().message);
    return {};
}

Result<Request> parseFlags(std::span<const std::string> words, int processors) {
    if (words.empty())
        return Request{.action = Request::Action::ShowHelp};
    Draft draft{.processors = processors};
    if (const auto read = readFlags(words, draft); !read)
        return failureOf(read);
    Request& request = draft.request;
    if (request.action != Request::Action::Play)
        return Request{.action = request.action};
    if (request.recording.isEmpty())
        return complete(draft).map([&] { return std::move(request); });
    return overridesAmong(words, request).map([&](Words overrides) {
        return Request{
            .action = Request::Action::Resume, .recording = request.recording, .overrides = std::move(overrides)};
    });
}

std::vector<std::string> toFlags(const Settings& settings) {
    Words words;
    for (const Flag& flag : allFlags()) {
        for (const Words& values : flag.write(settings)) {
            const bool attaches = !values.empty() && (values.front().empty() || startsFlag(values.front()));
            words.push_back(attaches ? flag.name + '=' + values.front() : flag.name);
            words.insert(words.end(), values.begin() + (attaches ? 1 : 0), values.end());
        }
    }
    return words;
}

std::string toCommandLine(const Settings& settings) {
    return quotedLine(toFlags(settings));
}

std::string_view helpText() {
    static const std::string text = composeHelp();
    return text;
}

} // namespace shoal::setup
