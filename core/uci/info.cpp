#include "core/uci/info.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace shoal::uci {
namespace {

/// Takes the next word if it is a number, so that a field without its value does not swallow the next field.
template <typename Number>
std::optional<Number> takeNumber(std::string_view& text) {
    std::string_view rest = text;
    const auto number = parseNumber<Number>(takeWord(rest));
    if (number)
        text = rest;
    return number;
}

/// Some engines put more fields after the moves. A move of any variant has a digit, and no keyword has.
std::string takeMoves(std::string_view& text) {
    std::string moves;
    for (std::string_view rest = text;; text = rest) {
        const std::string_view word = takeWord(rest);
        if (std::ranges::none_of(word, isDigit))
            return moves;
        moves.append(moves.empty() ? "" : " ").append(word);
    }
}

std::optional<chess::Score> takeScore(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view unit = takeWord(rest);
    const auto value = takeNumber<int>(rest);
    if (!value || (unit != "cp" && unit != "mate"))
        return std::nullopt;
    text = rest;
    return unit == "cp" ? chess::Score(chess::Centipawns{*value}) : chess::MateIn{*value};
}

std::optional<Wdl> takeWdl(std::string_view& text) {
    const auto win = takeNumber<int>(text);
    const auto draw = takeNumber<int>(text);
    const auto loss = takeNumber<int>(text);
    return win && draw && loss ? std::optional(Wdl{*win, *draw, *loss}) : std::nullopt;
}

void readEffort(Effort& effort, std::string_view field, std::string_view& text) {
    if (field == "nodes")
        effort.nodes = takeNumber<std::int64_t>(text);
    else if (field == "nps")
        effort.nps = takeNumber<std::int64_t>(text);
    else if (field == "tbhits")
        effort.tbhits = takeNumber<std::int64_t>(text);
    else if (field == "hashfull")
        effort.hashfull = takeNumber<int>(text);
    else if (const auto milliseconds = field == "time" ? takeNumber<int>(text) : std::nullopt)
        effort.time = Duration(*milliseconds);
}

} // namespace

std::optional<Info> parseInfo(std::string_view line) {
    if (takeWord(line) != "info")
        return std::nullopt;
    Info info;
    for (auto field = takeWord(line); !field.empty(); field = takeWord(line)) {
        if (field == "depth")
            info.depth = takeNumber<int>(line);
        else if (field == "seldepth")
            info.seldepth = takeNumber<int>(line);
        else if (field == "multipv")
            info.multipv = takeNumber<int>(line).value_or(1);
        else if (field == "score")
            info.score = takeScore(line);
        else if (field == "lowerbound" || field == "upperbound")
            info.bound = field == "lowerbound" ? Bound::Lower : Bound::Upper;
        else if (field == "wdl")
            info.wdl = takeWdl(line);
        else if (field == "pv")
            info.pv = takeMoves(line);
        else if (field == "string")
            info.text = trimmed(std::exchange(line, {}));
        else
            readEffort(info.effort, field, line);
    }
    return info;
}

} // namespace shoal::uci
