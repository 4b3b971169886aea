#include "core/uci/search.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace shoal::uci {
namespace {

template <typename T>
void keepLatest(std::optional<T>& kept, const std::optional<T>& latest) {
    if (latest)
        kept = latest;
}

} // namespace

std::string Limits::goCommand() const {
    std::string command = isPonder ? "go ponder" : "go";
    const auto add = [&command](std::string_view name, std::int64_t value) {
        command.append(name).append(fmt::format_int(value).c_str());
    };
    if (moveTime)
        add(" movetime ", moveTime->count());
    if (nodes)
        add(" nodes ", *nodes);
    if (depth)
        add(" depth ", *depth);
    if (!searchMoves.empty())
        return command + " searchmoves " + searchMoves;
    if (!clocks)
        return command;
    add(" wtime ", clocks->white.count());
    add(" btime ", clocks->black.count());
    if (clocks->whiteIncrement > 0ms)
        add(" winc ", clocks->whiteIncrement.count());
    if (clocks->blackIncrement > 0ms)
        add(" binc ", clocks->blackIncrement.count());
    if (clocks->movesToGo > 0)
        add(" movestogo ", clocks->movesToGo);
    return command;
}

bool Verdict::prefers(const Info& info) const {
    const bool losesExactness = line && line->bound == Bound::Exact && info.bound != Bound::Exact;
    return info.score && info.multipv <= 1 && !losesExactness;
}

void Verdict::take(Info info) {
    keepLatest(effort.nodes, info.effort.nodes);
    keepLatest(effort.nps, info.effort.nps);
    keepLatest(effort.tbhits, info.effort.tbhits);
    keepLatest(effort.hashfull, info.effort.hashfull);
    keepLatest(effort.time, info.effort.time);
    if (prefers(info))
        line = std::move(info);
}

bool Verdict::takeMove(std::string_view text) {
    if (takeWord(text) != "bestmove")
        return false;
    if (const std::string_view move = takeWord(text); !move.empty() && move != "(none)" && move != "0000")
        bestMove = move;
    if (takeWord(text) == "ponder")
        ponderMove = takeWord(text);
    return true;
}

} // namespace shoal::uci
