#include "core/setup/epd.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace shoal::setup {
namespace {

bool startsWithCounter(std::string_view text) {
    text = trimmed(text);
    return !text.empty() && (isDigit(text.front()) || text.front() == '+');
}

/// Such as `3+3 `.
std::string_view countsOfChecks(std::string_view counters) {
    const std::string_view first = counters.substr(0, counters.find(' ') + 1);
    return contains(first, '+') ? first : "";
}

/// Up to the next semicolon outside quotes.
std::string_view takeOperation(std::string_view& text) {
    std::size_t end = 0;
    for (bool isQuoted = false; end < text.size() && (isQuoted || text[end] != ';'); ++end)
        isQuoted ^= text[end] == '"';
    const std::string_view operation = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return operation;
}

} // namespace

EpdLine parseEpd(std::string_view line, bool isChess) {
    if (!contains(line, ';'))
        return {.fen = std::string(line)};
    std::string_view operation = takeOperation(line);
    EpdLine epd;
    for (int field = 0; field < 4; ++field)
        epd.fen.append(takeWord(operation)) += ' ';
    std::string counters;
    while (startsWithCounter(operation))
        counters.append(takeWord(operation)) += ' ';

    std::string_view halfmoves;
    std::string_view moveNumber;
    for (; !operation.empty() || !line.empty(); operation = takeOperation(line)) {
        const std::string_view code = takeWord(operation);
        std::string_view operand = trimmed(operation);
        if (code == "hmvc")
            halfmoves = operand;
        else if (code == "fmvn")
            moveNumber = operand;
        else if (code == "id")
            epd.name = printable(skipPrefix(operand, "\"") ? takeUntil(operand, '"') : operand);
    }
    if (isChess || !halfmoves.empty() || !moveNumber.empty())
        counters = fmt::format("{}{} {}", isChess ? "" : countsOfChecks(counters), halfmoves.empty() ? "0" : halfmoves,
                               moveNumber.empty() ? "1" : moveNumber);
    epd.fen = std::string(trimmed(epd.fen + counters));
    return epd;
}

} // namespace shoal::setup
