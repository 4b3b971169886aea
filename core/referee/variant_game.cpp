#include "core/referee/variant_game.h"

namespace shoal::referee {
namespace {

using Verdict = Finding::Verdict;
/// A reason of chess, or else words.
using Cause = std::variant<events::Reason, std::string>;

int countMen(const chess::Diagram& diagram, chess::Color color, std::optional<char> letter = {}) {
    return static_cast<int>(std::ranges::count_if(diagram.figures(), [&](const chess::Figure& figure) {
        return !figure.isWall() && figure.color == color && figure.letter == letter.value_or(figure.letter);
    }));
}

bool isPass(std::string_view move) {
    const chess::MovePlaces places = chess::placesOf(move);
    return places.from && places.from == places.to && move.size() == 2 * places.from->name().size();
}

/// An ending that shows on the board: men are gone, or a king has got where it was going.
std::optional<std::string> goalReached(const VariantGame& game, std::string_view variant) {
    const VariantGame::Step& last = game.steps().back();
    const chess::Diagram before = *chess::Diagram::parse(game.steps()[game.ply() - 1].fen);
    const chess::Diagram now = *chess::Diagram::parse(last.fen);
    const auto hasLost = [&](std::optional<char> letter) {
        return std::ranges::any_of(chess::bothColors, [&](chess::Color color) {
            return countMen(before, color, letter) > 0 && countMen(now, color, letter) == 0;
        });
    };
    if (hasLost(std::nullopt))
        return "the loss of all men";
    if (hasLost('K'))
        return "the loss of the king";

    const auto hasKingOn = [&](std::string_view squares) {
        return std::ranges::any_of(splitWords(squares), [&](const std::string& name) {
            const chess::Square square = chess::Square::parse(name).value_or(chess::Square());
            return now.at({square.file(), square.rank()}).value_or(chess::Figure()).letter == 'K';
        });
    };
    if (variant == "kingofthehill" && hasKingOn("d4 e4 d5 e5"))
        return "a king on the hill";
    if (variant == "racingkings" && hasKingOn("a8 b8 c8 d8 e8 f8 g8 h8"))
        return "the race to the last rank";
    return std::nullopt;
}

Cause causeWithoutMoves(const VariantGame& game, std::string_view variant) {
    const Finding& now = game.present();
    const std::string move = game.steps().back().move;
    if (const std::string_view checks = chess::FenFields(now.fen).checks;
        checks.starts_with("0+") || checks.ends_with("+0"))
        return "the number of checks";
    if (auto goal = goalReached(game, variant))
        return std::move(*goal);
    if (now.isCheck && now.verdict == Verdict::Won)
        return events::Reason::Checkmate;
    if (now.isCheck)
        return move.starts_with("P@") ? "a forbidden mate with a dropped pawn" : "a mate that does not win";
    if (isPass(move))
        return isPass(game.steps()[game.ply() - 1].move) ? "two passes" : "a pass";
    if (now.verdict == Verdict::Drawn && !variant.starts_with("janggi"))
        return events::Reason::Stalemate;
    // The engine lists no moves after any goal is reached either, so it takes a variant without goals to be sure.
    if (contains(variant, "xiangqi") || variant == "shogi" || variant == "antichess")
        return "stalemate";
    return fmt::format("the rules of {}", variant);
}

Cause causeOfRepetition(const VariantGame& game, std::span<const int> plies, std::string_view variant) {
    const auto verdict = game.present().verdict;
    if (verdict == Verdict::Drawn && plies.size() == 3)
        return events::Reason::Repetition;
    if (verdict != Verdict::Drawn) {
        bool alwaysCheck = true;
        for (int ply = game.ply() - (verdict == Verdict::Lost ? 0 : 1); ply > plies.front(); ply -= 2)
            alwaysCheck &= game.steps()[ply].isCheck;
        if (alwaysCheck)
            return "the rule against perpetual check";
        if (contains(variant, "xiangqi"))
            return "the rule against perpetual chase";
    }
    return fmt::format("{}-fold repetition", plies.size());
}

Cause causeWithMovesLeft(const VariantGame& game, std::string_view variant) {
    const Finding& now = game.present();
    const chess::FenFields fields(now.fen);
    const int quietPlies = fields.halfmoveClock.value_or(0);
    if (fields.countingLimit && quietPlies > *fields.countingLimit)
        return "the counting rule";
    if (now.verdict == Verdict::Drawn && quietPlies == 100 && !fields.countingLimit)
        return events::Reason::FiftyMoves;
    if (const auto plies = game.pliesOf(now.fen); plies.size() >= 3)
        return causeOfRepetition(game, plies, variant);
    // In sittuyin nobody is forced to promote.
    if (std::ranges::all_of(now.legalMoves, [](const std::string& move) { return isLetter(move.back()); }))
        return events::Reason::Stalemate;
    if (now.verdict == Verdict::Lost && game.pliesOf(now.fen).size() == 2)
        return "the rule against repetition";
    if (variant.starts_with("janggi") && quietPlies < 100)
        return "the rule against repetition";
    return fmt::format("{} moves without progress", quietPlies / 2);
}

} // namespace

void VariantGame::add(std::string move, Finding finding) {
    m_steps.push_back({std::move(move), finding.fen, finding.isCheck});
    m_plies[std::string(chess::FenFields(finding.fen).position)].push_back(ply());
    m_present = std::move(finding);
}

std::span<const int> VariantGame::pliesOf(std::string_view fen) const {
    const auto found = m_plies.find(chess::FenFields(fen).position);
    return found == m_plies.end() ? std::span<const int>() : found->second;
}

std::optional<Ending> VariantGame::ending(std::string_view variant) const {
    if (!m_present.verdict)
        return std::nullopt;
    Ending ending;
    if (const chess::Color waiting = chess::turnAt(chess::plyOf(m_present.fen)); m_present.verdict != Verdict::Drawn)
        ending.outcome = winFor(m_present.verdict == Verdict::Won ? opposite(waiting) : waiting);
    Cause cause = m_present.legalMoves.empty() ? causeWithoutMoves(*this, variant) : causeWithMovesLeft(*this, variant);
    if (auto* words = std::get_if<std::string>(&cause))
        ending.detail = std::move(*words);
    else
        ending.reason = std::get<events::Reason>(cause);
    return ending;
}

} // namespace shoal::referee
