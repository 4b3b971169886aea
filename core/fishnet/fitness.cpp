#include "core/fishnet/fitness.h"

#include "core/chess/fen.h"
#include "core/fishnet/orders.h"
#include "core/uci/fairy.h"

namespace shoal::fishnet {
namespace {

constexpr std::string_view pychessVariants =
    "3check antichess asean ataxx atomic cambodian capablanca capahouse chess crazyhouse dobutsu dragon duck grand "
    "hoppelpoppel horde janggi kingofthehill kyotoshogi makpong makruk manchu minishogi minixiangqi placement "
    "racingkings seirawan shako shatranj shogi shouse sittuyin spartan torishogi xiangqi";

analysis::Order trialOf(std::string_view variant) {
    return {.purpose = analysis::Purpose::BotMove,
            .variant = std::string(variant),
            .fen = std::string(chess::startFen),
            .plies = {0},
            .limits = {.depth = 1}};
}

QCoro::Task<Result<>> carryOut(analysis::Pool* pool, analysis::Order order) {
    const analysis::Ticket ticket = pool->submit(std::move(order));
    while (const auto report = co_await ticket.reports->next(never)) {
        if (const auto* refusal = std::get_if<analysis::Refusal>(&*report))
            co_return fail("{}", refusal->message);
    }
    co_return Result<>();
}

} // namespace

std::vector<std::string> missingForPychess(const uci::Identity& identity) {
    std::vector<std::string> missing = splitWords(pychessVariants);
    std::erase_if(missing, [&](const std::string& variant) { return uci::fairy::knowsVariant(identity, variant); });
    return missing;
}

std::optional<RulesCache> pychessCacheOf(const Settings& settings) {
    return isPychess(settings.endpoint) ? std::optional(RulesCache(settings.engineDir)) : std::nullopt;
}

QCoro::Task<Result<>> tryEngine(analysis::Pool* pool, std::optional<RulesCache> pychessCache) {
    if (const auto warm = co_await pool->warmUp(); !warm)
        co_return warm;
    const uci::Identity& identity = pool->identity();
    if (uci::fairy::variantsOf(identity).empty())
        co_return fail("it is {}, which is no Fairy-Stockfish", identity.name);
    if (!pychessCache)
        co_return co_await carryOut(pool, trialOf("chess"));

    if (const auto missing = missingForPychess(identity); !missing.empty())
        co_return fail("{} is too old for pychess, as it lacks {}", identity.name, joined(missing, ", "));
    const auto rules = pychessCache->store("[shoaltrial:chess]\n");
    if (!rules)
        co_return failureOf(rules);
    analysis::Order order = trialOf("shoaltrial");
    order.rules = *rules;
    co_return co_await carryOut(pool, std::move(order));
}

QCoro::Task<Result<>> tryAliceEngine(analysis::Pool* pool) {
    analysis::Order order = trialOf(aliceVariant);
    order.engine = analysis::EngineKind::Alice;
    return carryOut(pool, std::move(order));
}

} // namespace shoal::fishnet
