#include "core/insight/network.h"

namespace shoal::insight {
namespace {

using events::NetworkMove;

constexpr std::size_t mostCandidates = 5;
constexpr double qWindow = 1;

const std::string& identityOf(const NetworkMove& move) {
    return move.uci.empty() ? move.san : move.uci;
}

Candidate traced(const NetworkSamples& samples, const NetworkMove& latest) {
    Candidate candidate{latest};
    for (const auto& sample : samples) {
        double total = 0;
        for (const NetworkMove& move : sample->moves)
            total += std::max(static_cast<double>(move.visits), 0.0);
        const auto move = std::ranges::find(sample->moves, identityOf(latest), identityOf);
        if (total <= 0 || move == sample->moves.end())
            continue;
        // A count that falls belongs to a new search.
        if (!candidate.samples.empty() && total < candidate.samples.back().total)
            candidate.samples.clear();
        candidate.samples.push_back({total, std::max(static_cast<double>(move->visits), 0.0) / total, move->q});
    }
    return candidate;
}

} // namespace

std::vector<Candidate> candidatesOf(const NetworkSamples& samples, Ranking ranking) {
    if (samples.empty() || samples.back()->moves.empty())
        return {};
    const std::vector<NetworkMove>& all = samples.back()->moves;
    const double bestQ = std::ranges::max(all, {}, &NetworkMove::q).q;
    std::vector<NetworkMove> moves = all;
    std::erase_if(moves, [&](const NetworkMove& move) { return move.q <= bestQ - qWindow; });
    std::ranges::stable_sort(moves, std::greater(), [&](const NetworkMove& move) {
        return ranking == Ranking::Q ? move.q : static_cast<double>(move.visits);
    });
    moves.resize(std::min(moves.size(), mostCandidates));

    std::vector<Candidate> candidates;
    candidates.reserve(moves.size() + 1);
    for (const NetworkMove& move : moves)
        candidates.push_back(traced(samples, move));
    const NetworkMove favourite = std::ranges::max(all, {}, &NetworkMove::policy);
    if (ranking == Ranking::Visits && std::ranges::find(moves, favourite) == moves.end())
        candidates.emplace_back(traced(samples, favourite)).isPolicyOnly = true;
    return candidates;
}

} // namespace shoal::insight
