#include "core/setup/swiss_pairing.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace shoal::setup {
namespace {

using Field = std::vector<const SwissPlayer*>;

bool haveMet(const SwissPlayer* a, const SwissPlayer* b) {
    return a->opponents.contains(b->engine);
}

Field without(Field field, const SwissPlayer* player) {
    std::erase(field, player);
    return field;
}

/// The fewest with which an even field can be paired. Backtracking would find the same, but may take for ever.
std::size_t rematchesIn(const Field& field) {
    // Dirac: where everyone may meet at least half of the field, a ring leads through all of it.
    if (std::ranges::all_of(field,
                            [&](const SwissPlayer* player) { return player->opponents.size() < field.size() / 2; }))
        return 0;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> mayMeet(field.size());
    for (std::size_t a = 0; a < field.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (!haveMet(field[a], field[b]))
                boost::add_edge(a, b, mayMeet);
        }
    }
    std::vector<std::size_t> mates(field.size());
    boost::edmonds_maximum_cardinality_matching(mayMeet, mates.data());
    return field.size() / 2 - boost::matching_size(mayMeet, mates.data());
}

const SwissPlayer* byeAmong(const Field& field) {
    const int fewest = std::ranges::min(field, {}, &SwissPlayer::byes)->byes;
    const SwissPlayer* best = nullptr;
    std::size_t least = field.size();
    for (auto player = field.rbegin(); player != field.rend() && least > 0; ++player) {
        if (const std::size_t rematches = (*player)->byes == fewest ? rematchesIn(without(field, *player)) : least;
            rematches < least) {
            best = *player;
            least = rematches;
        }
    }
    return best;
}

/// For the first of the field: the lower half of its group downwards, the upper half upwards, then all below.
Field opponentsByPreference(Field field) {
    const auto group = std::ranges::count(field, field.front()->score, &SwissPlayer::score);
    const auto middle = field.begin() + std::max<std::ptrdiff_t>(group / 2, 1);
    std::reverse(field.begin() + 1, middle);
    std::rotate(field.begin() + 1, middle, field.begin() + group);
    field.erase(field.begin());
    return field;
}

} // namespace

SwissDraw drawSwissRound(const std::vector<SwissPlayer>& ranking) {
    Field field;
    for (const SwissPlayer& player : ranking)
        field.push_back(&player);
    SwissDraw draw;
    if (field.size() % 2 == 1) {
        const SwissPlayer* idle = byeAmong(field);
        draw.bye = idle->engine;
        std::erase(field, idle);
    }
    while (!field.empty()) {
        const std::size_t rematches = rematchesIn(field);
        const SwissPlayer* top = field.front();
        const Field opponents = opponentsByPreference(field);
        field.erase(field.begin());
        const SwissPlayer* opponent = *std::ranges::find_if(opponents, [&](const SwissPlayer* each) {
            const std::size_t own = haveMet(top, each) ? 1 : 0;
            return own <= rematches && own + rematchesIn(without(field, each)) == rematches;
        });
        draw.boards.emplace_back(top->engine, opponent->engine);
        std::erase(field, opponent);
    }
    return draw;
}

} // namespace shoal::setup
