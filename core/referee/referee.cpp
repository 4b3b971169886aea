#include "core/referee/referee.h"

#include "core/referee/chess_referee.h"

namespace shoal::referee {

QCoro::Task<Result<std::unique_ptr<Referee>>> appoint(Rules rules) {
    if (!rules.isChess())
        co_return fail("no referee knows the variant {}", excerpt(rules.variant));
    co_return Result<std::unique_ptr<Referee>>(std::make_unique<ChessReferee>(rules.chess960));
}

} // namespace shoal::referee
