#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace shoal {

constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isAlphanumeric(char c) {
    return isLetter(c) || isDigit(c);
}
constexpr bool isControl(char c) {
    return (c >= 0 && c < ' ') || c == '\x7f';
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool contains(std::string_view text, char c) {
    return text.find(c) != std::string_view::npos;
}

/// Removes `prefix` if the text starts with it, and says whether it did.
constexpr bool skipPrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

/// Removes the text up to and including the first `separator`, or all of it, and returns what stood before that.
constexpr std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(taken.size() + (taken.size() < text.size() ? 1 : 0));
    return taken;
}

/// Removes and returns the next word, which is empty once none is left.
constexpr std::string_view takeWord(std::string_view& text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    std::size_t length = 0;
    while (length < text.size() && !isSpace(text[length]))
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

/// At most so many bytes of UTF-8, and only whole characters.
constexpr std::string_view cutShort(std::string_view text, std::size_t limit) {
    while (limit > 0 && limit < text.size() && (text[limit] & 0xc0) == 0x80)
        --limit;
    return text.substr(0, limit);
}

/// The number that the whole text spells.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (skipPrefix(text, "+") && text.starts_with('-'))
        return std::nullopt;
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

/// Finds keys by `std::string_view` in a hash table of strings, without a copy.
struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

template <typename Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

std::vector<std::string> splitWords(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);
std::string lowered(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// Valid UTF-8, with U+FFFD in place of each broken sequence.
std::string repairedUtf8(std::string_view bytes);
/// Text that is safe on a terminal: valid UTF-8, with a space in place of each control character.
std::string printable(std::string_view text);
/// The printable start of a text that may be huge, for a message.
std::string excerpt(std::string_view text, std::size_t limit = 80);

} // namespace shoal
