#include "core/pgn/comments.h"

#include "core/base/overloaded.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shoal::pgn {
namespace {

using namespace events;

template <typename Number>
void readCount(std::string_view text, Number& count) {
    count = std::max<Number>(parseNumber<Number>(text).value_or(count), 0);
}

std::optional<Duration> parseMilliseconds(std::string_view text) {
    const auto count = parseNumber<std::int32_t>(text);
    return count ? std::optional(Duration(*count)) : std::nullopt;
}

/// Reads `+0.31`, `-M4` in plies, or `#-2` in moves.
Eval parseEval(std::string_view text) {
    if (const auto pawns = parseNumber<double>(text))
        return std::isfinite(*pawns) ? Eval(Pawns{*pawns}) : NoEval{};
    const bool inMoves = skipPrefix(text, "#");
    const int sign = skipPrefix(text, "-") ? -1 : 1;
    skipPrefix(text, "+");
    const auto count = inMoves || skipPrefix(text, "M") ? parseNumber<std::uint16_t>(text) : std::nullopt;
    return count ? Eval(MateIn{sign * (inMoves ? *count : (*count + 1) / 2)}) : NoEval{};
}

/// Cute Chess and fastchess: `+0.57/12 0.091s`, `/0 0.1s` or `0.091s`. XBoard leaves out the `s`.
void readSearch(std::string_view item, chess::Color mover, Remarks& remarks) {
    const std::string_view first = takeWord(item);
    const std::size_t slash = first.find('/');
    const bool hasDepth = slash != std::string_view::npos;
    std::string_view time = hasDepth ? takeWord(item) : first;
    const bool hasUnit = time.ends_with('s');
    time.remove_suffix(hasUnit ? 1 : 0);
    const auto spent = parseSeconds(time);
    const auto depth = hasDepth ? parseNumber<std::uint16_t>(first.substr(slash + 1)) : std::nullopt;
    if (depth && (spent || time.empty())) {
        const Eval eval = parseEval(first.substr(0, slash));
        remarks.eval = mover == chess::Color::White ? eval : negated(eval);
        remarks.depth = *depth;
    }
    if (spent && (depth || (hasUnit && item.empty())))
        remarks.spent = spent;
}

/// The items of TCEC and fastchess. Both have `tl`, TCEC in milliseconds and fastchess as `0.929s`.
void readItem(std::string_view name, std::string_view value, Remarks& remarks) {
    if (name == "wv")
        remarks.eval = parseEval(value);
    else if (name == "d")
        readCount(value, remarks.depth);
    else if (name == "sd")
        readCount(value, remarks.selectiveDepth);
    else if (name == "n")
        readCount(value, remarks.nodes);
    else if (name == "s" || name == "nps")
        readCount(value, remarks.nps);
    else if (name == "tb" || name == "tbhits")
        readCount(value, remarks.tbhits);
    else if (name == "mt")
        remarks.spent = parseMilliseconds(value);
    else if (name == "tl")
        remarks.timeLeft = value.ends_with('s') ? parseSeconds(takeUntil(value, 's')) : parseMilliseconds(value);
    else if (name == "pv")
        remarks.pv = skipPrefix(value, "\"") ? takeUntil(value, '"') : value;
}

/// `0.17`, `#-4`, `0.17,20`, or ChessBase's centipawns: `17,20`.
void readEvalCommand(std::string_view argument, Remarks& remarks) {
    const bool inCentipawns = contains(argument, ',') && !contains(argument, '.');
    remarks.eval = parseEval(takeUntil(argument, ','));
    if (auto* pawns = std::get_if<Pawns>(&remarks.eval); pawns && inCentipawns)
        pawns->value /= 100;
    readCount(argument, remarks.depth);
}

void readCommands(std::string_view comment, Remarks& remarks) {
    for (takeUntil(comment, '['); !comment.empty(); takeUntil(comment, '[')) {
        std::string_view command = takeUntil(comment, ']');
        const std::string_view name = takeWord(command);
        if (name == "%eval")
            readEvalCommand(trimmed(command), remarks);
        else if (name == "%clk")
            remarks.timeLeft = parseSeconds(trimmed(command));
        else if (name == "%emt")
            remarks.spent = parseSeconds(trimmed(command));
    }
}

std::string commandTime(Duration time) {
    const std::chrono::hh_mm_ss parts(std::max(time, 0ms));
    std::string text = fmt::format("{}:{:02}:{:02}.{:03}", parts.hours().count(), parts.minutes().count(),
                                   parts.seconds().count(), parts.subseconds().count());
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string commandEval(const Eval& eval) {
    return match(
        eval, [](NoEval) { return std::string(); }, [](MateIn mate) { return fmt::format("#{}", mate.moves); },
        [](Pawns pawns) {
            return fmt::format("{:.2f}", std::abs(pawns.value) < 0.005 ? 0 : std::clamp(pawns.value, -1e6, 1e6));
        });
}

} // namespace

bool isBookMove(std::span<const std::string_view> comments) {
    return std::ranges::any_of(
        comments, [](std::string_view comment) { return equalIgnoringCase(trimmed(takeUntil(comment, ',')), "book"); });
}

Remarks readRemarks(std::span<const std::string_view> comments, chess::Color mover) {
    Remarks remarks;
    for (std::string_view comment : comments) {
        readCommands(comment, remarks);
        for (bool isFirst = true; !comment.empty(); isFirst = false) {
            std::string_view item = trimmed(takeUntil(comment, ','));
            if (contains(item, '=')) {
                const std::string_view name = takeUntil(item, '=');
                readItem(name, item, remarks);
            } else if (isFirst) {
                readSearch(item, mover, remarks);
            }
        }
    }
    return remarks;
}

std::string writeRemarks(const Remarks& remarks) {
    std::vector<std::string> commands;
    if (const std::string eval = commandEval(remarks.eval); !eval.empty())
        commands.push_back(remarks.depth > 0 ? fmt::format("[%eval {},{}]", eval, remarks.depth)
                                             : fmt::format("[%eval {}]", eval));
    if (remarks.timeLeft)
        commands.push_back(fmt::format("[%clk {}]", commandTime(*remarks.timeLeft)));
    if (remarks.spent)
        commands.push_back(fmt::format("[%emt {}]", commandTime(*remarks.spent)));
    return joined(commands, " ");
}

std::optional<Duration> parseSeconds(std::string_view text) {
    constexpr double year = 366 * 24 * 3600;
    double seconds = 0;
    do {
        const auto field = parseNumber<double>(takeUntil(text, ':'));
        if (!field || !std::isfinite(*field) || *field < 0)
            return std::nullopt;
        seconds = 60 * seconds + *field;
    } while (!text.empty());
    return seconds <= year ? std::optional(scaled(1s, seconds)) : std::nullopt;
}

} // namespace shoal::pgn
