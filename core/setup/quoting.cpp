#include "core/setup/quoting.h"

#include "core/base/text.h"

namespace shoal::setup {
namespace {

constexpr bool isQuote(char c) {
    return c == '"' || c == '\'';
}

Result<std::string> takeArgument(std::string_view& line) {
    std::string word;
    while (!line.empty() && !isSpace(line.front())) {
        const bool isEscaped = line.size() > 1 && isQuote(line[1]) && skipPrefix(line, "\\");
        const char next = line.front();
        line.remove_prefix(1);
        if (isEscaped || !isQuote(next))
            word += next;
        else if (contains(line, next))
            word += takeUntil(line, next);
        else
            return fail("a {} is never closed", next);
    }
    return word;
}

std::string quotedWord(std::string_view word) {
    if (!word.empty() &&
        std::ranges::all_of(word, [](char c) { return isAlphanumeric(c) || contains("%+,-./:=@_", c); }))
        return std::string(word);
    std::string text = "'";
    for (const char c : word)
        text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + '\'';
}

} // namespace

Result<QStringList> splitArguments(std::string_view line) {
    QStringList words;
    while (!(line = trimmed(line)).empty()) {
        const auto word = takeArgument(line);
        if (!word)
            return failureOf(word);
        words << QString::fromStdString(*word);
    }
    return words;
}

std::string quotedLine(std::span<const std::string> words) {
    std::vector<std::string> quoted(words.size());
    std::ranges::transform(words, quoted.begin(), quotedWord);
    return joined(quoted, " ");
}

} // namespace shoal::setup
