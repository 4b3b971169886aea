#include "core/referee/referee.h"

#include "core/referee/chess_referee.h"
#include "core/referee/variant_referee.h"

namespace shoal::referee {

QCoro::Task<Result<std::unique_ptr<Referee>>> appoint(Rules rules) {
    if (rules.isChess())
        co_return Result<std::unique_ptr<Referee>>(std::make_unique<ChessReferee>(rules.chess960));
    auto engine = co_await FairyEngine::start(rules);
    if (!engine)
        co_return failureOf(engine);
    std::unique_ptr<Referee> referee = std::make_unique<VariantReferee>(std::move(*engine), rules.variant);
    if (const auto ready = co_await referee->setUp(std::string()); !ready)
        co_return fail("{} cannot start: {}", rules.variant, ready.error().message);
    co_return Result<std::unique_ptr<Referee>>(std::move(referee));
}

} // namespace shoal::referee
