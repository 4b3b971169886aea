#include "core/review/judgement.h"

#include <cmath>
#include <numeric>

namespace shoal::review {
namespace {

using chess::Centipawns;
using chess::Color;
using chess::MateIn;

constexpr int decisiveCentipawns = 1000;

double logistic(int centipawns) {
    return 100 * chess::expectedScoreAt(centipawns / 100.0);
}

/// A mate that is thrown away, or walked into, matters less where the game is decided without it.
Mark markOfMate(int lead) {
    return lead >= decisiveCentipawns ? Mark::Inaccuracy : lead > 700 ? Mark::Mistake : Mark::Blunder;
}

double accuracyOfMove(double percentLost) {
    constexpr double allowanceForDoubt = 1;
    return std::clamp(103.1668 * std::exp(-0.04354 * percentLost) - 3.1669 + allowanceForDoubt, 0.0, 100.0);
}

double deviationOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / count);
}

/// Halfway between a mean that stresses sharp positions and one that stresses the worst moves.
class AccuracyMean {
public:
    void add(double accuracy, double weight) {
        ++m_moves;
        m_weighted += weight * accuracy;
        m_weights += weight;
        m_reciprocals += 1 / std::max(accuracy, 1.0);
    }

    std::optional<double> value() const {
        return m_moves == 0 ? std::nullopt : std::optional((m_weighted / m_weights + m_moves / m_reciprocals) / 2);
    }

private:
    int m_moves = 0;
    double m_weighted = 0;
    double m_weights = 0;
    double m_reciprocals = 0;
};

} // namespace

std::string_view glyphOf(Mark mark) {
    return mark == Mark::Inaccuracy ? "?!" : mark == Mark::Mistake ? "?" : "??";
}

double winPercentOf(const chess::Score& score) {
    if (const auto* mate = std::get_if<MateIn>(&score))
        return logistic(mate->moves > 0 ? decisiveCentipawns : -decisiveCentipawns);
    return logistic(std::clamp(std::get<Centipawns>(score).value, -decisiveCentipawns, decisiveCentipawns));
}

std::optional<Mark> judge(const chess::Score& before, const chess::Score& after) {
    const auto* had = std::get_if<Centipawns>(&before);
    const auto* has = std::get_if<Centipawns>(&after);
    if (had && has) {
        const double lost = logistic(had->value) - logistic(has->value);
        return lost >= 15   ? Mark::Blunder
               : lost >= 10 ? Mark::Mistake
               : lost >= 5  ? std::optional(Mark::Inaccuracy)
                            : std::nullopt;
    }
    const bool wasMating = !had && std::get<MateIn>(before).moves > 0;
    const bool isMated = !has && std::get<MateIn>(after).moves < 0;
    if (had && isMated)
        return markOfMate(-had->value);
    if (wasMating && (has || isMated))
        return markOfMate(has ? has->value : 0);
    return std::nullopt;
}

std::optional<Mark> markOf(const Game& game, int index) {
    if (!game.isReplayed() || index < 0)
        return std::nullopt;
    const std::optional<Assessment>& before = game.positions[index];
    const std::optional<Assessment>& after = game.positions[index + 1];
    if (!before || !after || before->line.empty() || before->line.front().uci == game.moves[index].uci)
        return std::nullopt;
    const Color mover = chess::turnAt(game.plyAfter(index));
    return judge(scoreFor(mover, before->score), scoreFor(mover, after->score));
}

chess::ByColor<std::optional<double>> accuracyOf(std::span<const double> winPercents, Color firstMover) {
    const int positions = static_cast<int>(winPercents.size());
    const int window = std::clamp((positions - 1) / 10, 2, 8);
    chess::ByColor<AccuracyMean> means;
    for (int after = 1; after < positions; ++after) {
        const Color mover = after % 2 == 1 ? firstMover : opposite(firstMover);
        const double fall = winPercents[after - 1] - winPercents[after];
        const double sharpness = deviationOf(winPercents.subspan(std::max(after + 1 - window, 0), window));
        means[mover].add(accuracyOfMove(mover == Color::White ? fall : -fall), std::clamp(sharpness, 0.5, 12.0));
    }
    return {means.white.value(), means.black.value()};
}

chess::ByColor<std::optional<double>> accuracyOf(const Game& game) {
    std::vector<double> winPercents;
    for (const std::optional<Assessment>& position : game.positions) {
        if (!position)
            return {};
        winPercents.push_back(winPercentOf(position->score));
    }
    return accuracyOf(winPercents, chess::turnAt(game.plyAfter(0)));
}

std::vector<int> movesMarked(const Game& game, Color side, Mark mark) {
    std::vector<int> marked;
    for (int index = chess::turnAt(game.plyAfter(0)) == side ? 0 : 1; index < game.length(); index += 2) {
        if (markOf(game, index) == mark)
            marked.push_back(index);
    }
    return marked;
}

} // namespace shoal::review
