#include "core/uci/search.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace shoal::uci {
namespace {

template <typename T>
void keepLatest(std::optional<T>& kept, const std::optional<T>& latest) {
    if (latest)
        kept = latest;
}

} // namespace

std::string Limits::goCommand() const {
    std::string command = "go";
    if (moveTime)
        command += fmt::format(" movetime {}", moveTime->count());
    if (nodes)
        command += fmt::format(" nodes {}", *nodes);
    if (depth)
        command += fmt::format(" depth {}", *depth);
    if (clocks) {
        command += fmt::format(" wtime {0} btime {1} winc {2} binc {2}", clocks->white.count(), clocks->black.count(),
                               clocks->increment.count());
    }
    return command;
}

bool Verdict::read(std::string_view text) {
    if (auto info = parseInfo(text)) {
        keepLatest(effort.nodes, info->effort.nodes);
        keepLatest(effort.nps, info->effort.nps);
        keepLatest(effort.tbhits, info->effort.tbhits);
        keepLatest(effort.hashfull, info->effort.hashfull);
        keepLatest(effort.time, info->effort.time);
        const bool losesExactness = line && line->bound == Bound::Exact && info->bound != Bound::Exact;
        if (info->score && info->multipv <= 1 && !losesExactness)
            line = std::move(info);
        return false;
    }
    if (takeWord(text) != "bestmove")
        return false;
    if (const std::string_view move = takeWord(text); !move.empty() && move != "(none)" && move != "0000")
        bestMove = move;
    return true;
}

} // namespace shoal::uci
