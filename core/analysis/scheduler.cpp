#include "core/analysis/scheduler.h"

#include <algorithm>

namespace shoal::analysis {
namespace {

constexpr auto hasWork = [](const auto& entry) { return !entry.runs.empty(); };

} // namespace

void Scheduler::add(OrderId order, Purpose purpose, std::vector<int> plies) {
    const auto place = std::ranges::upper_bound(m_entries, purpose, {}, &Entry::purpose);
    Entry& entry = *m_entries.insert(place, {.order = order, .purpose = purpose});
    if (!plies.empty())
        entry.runs.push_back({.plies = std::move(plies)});
}

void Scheduler::remove(OrderId order) {
    std::erase_if(m_entries, [order](const Entry& entry) { return entry.order == order; });
}

std::optional<OrderId> Scheduler::next() const {
    const auto entry = std::ranges::find_if(m_entries, hasWork);
    return entry == m_entries.end() ? std::nullopt : std::optional(entry->order);
}

std::optional<Assignment> Scheduler::take(SeatId seat) {
    const auto entry = std::ranges::find_if(m_entries, hasWork);
    if (entry == m_entries.end())
        return std::nullopt;
    const auto run = runFor(seat, entry->runs);
    const Assignment assignment{entry->order, run->plies.back()};
    run->plies.pop_back();
    if (run->plies.empty())
        entry->runs.erase(run);
    return assignment;
}

std::vector<Scheduler::Run>::iterator Scheduler::runFor(SeatId seat, std::vector<Run>& runs) {
    if (const auto own = std::ranges::find(runs, seat, &Run::owner); own != runs.end())
        return own;
    const auto longest = std::ranges::max_element(runs, {}, [](const Run& run) { return run.plies.size(); });
    if (!longest->owner || longest->plies.size() == 1) {
        longest->owner = seat;
        return longest;
    }
    // The owner is busy with a position of its own, so the newcomer gets the odd one.
    const auto middle = longest->plies.begin() + (std::ssize(longest->plies) + 1) / 2;
    Run earlierHalf{seat, {longest->plies.begin(), middle}};
    longest->plies.erase(longest->plies.begin(), middle);
    return runs.insert(longest, std::move(earlierHalf));
}

void Scheduler::putBack(SeatId seat, Assignment assignment) {
    const auto entry = std::ranges::find(m_entries, assignment.order, &Entry::order);
    if (entry == m_entries.end())
        return;
    const auto own = std::ranges::find(entry->runs, seat, &Run::owner);
    Run& run = own != entry->runs.end() ? *own : entry->runs.emplace_back(Run{.owner = seat});
    run.plies.push_back(assignment.ply);
}

int Scheduler::waiting(Purpose purpose) const {
    std::size_t count = 0;
    for (const Entry& entry : m_entries) {
        for (const Run& run : entry.runs)
            count += entry.purpose == purpose ? run.plies.size() : 0;
    }
    return static_cast<int>(count);
}

} // namespace shoal::analysis
