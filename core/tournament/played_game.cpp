#include "core/tournament/played_game.h"

#include <fmt/format.h>

namespace shoal::tournament {
namespace {

using events::Outcome;
using events::Reason;

std::string offenceText(const Offence& offence, const referee::Ending& ending) {
    const std::string_view side = nameOf(offence.side);
    if (ending.outcome == Outcome::Draw)
        return "Draw by timeout";
    if (offence.overrun)
        return fmt::format("{} loses on time ({}ms overrun)", side, offence.overrun->count());
    if (offence.illegalMove)
        return fmt::format("{} makes an illegal move", side);
    if (offence.isFlood)
        return fmt::format("{} disconnects by flooding its output", side);
    return fmt::format("{}{}", side, ending.reason == Reason::Stall ? "'s connection stalls" : " disconnects");
}

std::string_view causeOf(Reason reason) {
    switch (reason) {
    case Reason::FiftyMoves: return "fifty moves rule";
    case Reason::InsufficientMaterial: return "insufficient mating material";
    case Reason::Repetition: return "3-fold repetition";
    case Reason::Tablebase: return "adjudication: SyzygyTB";
    case Reason::EvalAdjudication: return "adjudication";
    default: return describe(reason);
    }
}

} // namespace

bool PlayedGame::isAbandoned() const {
    return isAbandonment(ending.reason);
}

std::string PlayedGame::reasonText() const {
    if (offence)
        return offenceText(*offence, ending);
    const std::string_view cause = ending.detail ? *ending.detail : causeOf(ending.reason);
    const auto side = winnerOf(ending.outcome);
    if (!side)
        return fmt::format("Draw by {}", cause);
    const std::string_view winner = nameOf(*side);
    const bool isMate = ending.reason == Reason::Checkmate && !ending.detail;
    return isMate ? fmt::format("{} mates", winner) : fmt::format("{} wins by {}", winner, cause);
}

events::GameResult PlayedGame::result() const {
    // EngineBattle leaves a game without a reason unscored, so a variant's own ending borrows one.
    const Reason nearest = ending.outcome == Outcome::Draw ? Reason::Stalemate : Reason::Checkmate;
    events::GameResult result{.white = names.white,
                              .black = names.black,
                              .outcome = isFinished() ? ending.outcome : Outcome::Draw,
                              .reason = ending.reason == Reason::Unknown && ending.detail ? nearest : ending.reason,
                              .gameTime = took,
                              .timeOverrun = offence ? offence->overrun : std::nullopt,
                              .detail = ending.detail};
    int plies = 0;
    Color mover = firstTurn;
    for (const PlayedMove& move : moves) {
        if (!move.isBook && ++plies <= 2)
            result.outOfOpeningEvals.push_back(evalOf(move.line.score, mover));
        mover = opposite(mover);
    }
    result.moves = (plies + 1) / 2;
    return result;
}

std::vector<std::string> PlayedGame::uciMoves() const {
    std::vector<std::string> texts;
    std::ranges::transform(moves, std::back_inserter(texts), &PlayedMove::uci);
    return texts;
}

events::Eval evalOf(const std::optional<chess::Score>& score, Color mover) {
    const events::Eval eval = score ? events::toEval(*score) : events::NoEval();
    return mover == Color::White ? eval : events::negated(eval);
}

} // namespace shoal::tournament
