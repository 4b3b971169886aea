#include "core/fishnet/errand.h"

#include "core/base/backoff.h"
#include "core/base/format.h"
#include "core/chess/diagram.h"
#include "core/fishnet/orders.h"
#include "core/uci/fairy.h"

namespace shoal::fishnet {
namespace {

tl::unexpected<Abort> abort(AbortReason reason, std::string message) {
    return tl::unexpected<Abort>(Abort{reason, std::move(message)});
}

std::string gameUrl(const QUrl& endpoint, const std::string& gameId) {
    const Site* site = siteAt(endpoint.host());
    const QString origin = endpoint.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    return gameId.empty() ? "" : fmt::format("{}/{}", site ? QString::fromUtf8(site->gamesUrl) : origin, gameId);
}

events::JobSearched toEvent(const analysis::Answer& answer) {
    const uci::Info line = answer.verdict.line.value_or(uci::Info());
    const events::Eval eval = line.score ? events::toEval(*line.score) : events::Eval();
    const bool whiteToMove = chess::FenFields(answer.fen).turn == chess::Color::White;
    return {.ply = answer.ply,
            .eval = whiteToMove ? eval : events::negated(eval),
            .depth = line.depth.value_or(0),
            .nodes = answer.verdict.effort.nodes.value_or(0),
            .bestMove = answer.verdict.bestMove.value_or("")};
}

bool isPending(const Row& row) {
    return std::holds_alternative<Pending>(row);
}

} // namespace

Errand::Errand(Workshop workshop, Offer offer) : m_workshop(workshop), m_offer(std::move(offer)) {}

QCoro::Task<events::JobOutcome> Errand::run() {
    const Instant start = Clock::now();
    tell(announcement());
    const auto result = co_await solve();
    m_isSolved = true;
    m_changed.notify();
    events::JobEnded end;
    if (result)
        end = co_await deliver(*result);
    else
        end = co_await handBack(result.error());
    end.took = since(start);
    tell(end);
    co_return end.outcome;
}

void Errand::abandon(std::string reason) {
    m_abandoned = std::move(reason);
    m_changed.notify();
    if (m_order)
        m_workshop.pool.cancel(*m_order);
}

tl::unexpected<Abort> Errand::shutdown() const {
    return abort(AbortReason::Shutdown, m_abandoned.value_or("the engines have gone"));
}

Errand::Step<std::string> Errand::solve() {
    if (!m_offer.job)
        co_return abort(AbortReason::InvalidJob, m_offer.job.error().message);
    const Settings& settings = m_workshop.settings;
    analysis::Order order = orderFor(job(), m_workshop.server.profile(), settings.timings.backlog * settings.cores);
    const bool builtIn = order.engine == analysis::EngineKind::Alice ||
                         uci::fairy::knowsVariant(m_workshop.pool.identity(), order.variant);
    if (!builtIn && !m_abandoned) {
        m_heldUp = true;
        // Aside, so that a server that is slow with the rules does not use up the time for handing the job back.
        m_asides.add(obtainRules());
        co_await m_changed.until([this] { return m_rules || isAbandoned(); });
        m_heldUp = false;
    }
    if (m_abandoned)
        co_return shutdown();
    if (m_rules && !*m_rules)
        co_return failureOf(*m_rules);
    if (m_rules)
        order.rules = **m_rules;
    auto result = co_await collect(m_workshop.pool.submit(order));
    const bool usesNetworks =
        order.engine == analysis::EngineKind::Fairy && m_workshop.pool.identity().find("EvalFile") != nullptr;
    if (result && job().allowsNetwork && usesNetworks)
        m_workshop.networks.provideFor(std::move(order));
    co_return result;
}

QCoro::Task<> Errand::obtainRules() {
    m_rules = co_await fetchRules();
    m_changed.notify();
}

Errand::Step<uci::CustomRules> Errand::fetchRules() {
    using Rules = Result<uci::CustomRules, Abort>;
    const auto unavailable = [](const Error& error) { return Abort{AbortReason::RulesUnavailable, error.message}; };
    const std::optional<RulesRef> wanted = job().rules;
    if (!wanted) {
        co_return abort(AbortReason::RulesUnavailable,
                        fmt::format("the engine lacks {}, and the job has no valid hash of its rules", job().variant));
    }
    const RulesCache cache(m_workshop.settings.engineDir);
    if (auto cached = cache.find(*wanted))
        co_return Rules(std::move(*cached));

    const std::function request = [this, rules = *wanted] { return m_workshop.server.getRules(rules); };
    const net::Reply reply = co_await persist(m_workshop.settings.timings.rules, request);
    if (!isAssent(reply)) {
        const std::string cause = reply.status == 409 ? "they have changed since the game began" : troubleWith(reply);
        co_return abort(AbortReason::RulesUnavailable, fmt::format("the server did not send the rules: {}", cause));
    }
    co_return cache.accept(*wanted, reply.body).map_error(unavailable);
}

/// Gathers the engines' answers into the message with the result.
Errand::Step<std::string> Errand::collect(analysis::Ticket ticket) {
    m_order = ticket.id;
    m_rows.resize(isMove() ? 1 : job().skipped.size());
    for (std::size_t ply = 0; ply < job().skipped.size(); ++ply) {
        if (job().skipped[ply])
            m_rows[ply].emplace<Skipped>();
    }

    const Duration interval = m_workshop.settings.timings.progress;
    for (Instant nextProgress = after(interval);;) {
        auto report = co_await ticket.reports->next(nextProgress);
        if (!report && ticket.reports->closed())
            break;
        if (!report) {
            nextProgress = after(interval);
            if (m_asides.empty() && std::exchange(m_hasNewRows, false))
                m_asides.add(reportProgress());
        } else if (const auto* refusal = std::get_if<analysis::Refusal>(&*report)) {
            co_return tl::unexpected<Abort>(abortFor(*refusal));
        } else if (const auto* begun = std::get_if<analysis::Begun>(&*report)) {
            tell(events::JobSearching{begun->ply, begun->fen, begun->ply > 0 ? job().moves[begun->ply - 1] : ""});
        } else {
            record(std::get<analysis::Answer>(std::move(*report)));
        }
    }

    if (std::ranges::any_of(m_rows, isPending))
        co_return shutdown();
    const Profile& profile = m_workshop.server.profile();
    co_return Result<std::string, Abort>(
        isMove() ? moveMessage(profile, std::get<uci::Verdict>(m_rows.front()).bestMove.value_or(""), m_fen)
                 : analysisMessage(profile, m_rows));
}

void Errand::record(analysis::Answer answer) {
    tell(toEvent(answer));
    m_fen = std::move(answer.fen);
    m_hasNewRows = true;
    m_rows[isMove() ? 0 : answer.ply] = std::move(answer.verdict);
}

/// Not repeated if it fails, since the next report holds the same rows.
QCoro::Task<> Errand::reportProgress() {
    Server& server = m_workshop.server;
    const net::Reply reply =
        co_await server.post(Route::Analysis, m_offer.id, analysisMessage(server.profile(), m_rows));
    if (reply.status == 429)
        co_await m_changed.until([this] { return m_isSolved; }, after(m_workshop.settings.timings.rateLimit));
}

QCoro::Task<events::JobEnded> Errand::deliver(std::string result) {
    const Route route = isMove() ? Route::Move : Route::Analysis;
    const std::function request = [&] { return m_workshop.server.post(route, m_offer.id, result); };
    const net::Reply reply = co_await persist(m_workshop.settings.timings.delivery, request);
    events::JobEnded end;
    if (isAssent(reply))
        co_return end;
    const Abort refused{AbortReason::ResultRefused,
                        fmt::format("the server did not take its result: {}", troubleWith(reply))};
    // After all those tries the job has expired, and may be another worker's.
    if (isPassing(reply))
        end = {events::JobOutcome::Undeliverable, refused.message};
    else
        end = co_await handBack(refused);
    co_return end;
}

/// Sent once only: the server counts each abort against the game, and lets a job expire if none arrives.
QCoro::Task<events::JobEnded> Errand::handBack(Abort abort) {
    Server& server = m_workshop.server;
    const net::Reply reply = co_await server.post(Route::Abort, m_offer.id, abortMessage(server.profile(), abort));
    events::JobEnded end{events::JobOutcome::HandedBack, server.profile().key.hiddenIn(abort.message)};
    if (!isAssent(reply)) {
        end = {events::JobOutcome::Undeliverable,
               fmt::format("{}, and the server did not take it back: {}", end.reason, troubleWith(reply))};
    }
    co_return end;
}

QCoro::Task<net::Reply> Errand::persist(Duration patience, std::function<QCoro::Task<net::Reply>()> request) {
    const Timings& timings = m_workshop.settings.timings;
    const Instant giveUp = after(patience);
    for (Backoff backoff(timings.firstRetry, timings.longestRetry);;) {
        net::Reply reply = co_await request();
        const Instant again = after(backoff.next() + (reply.status == 429 ? timings.rateLimit : 0ms));
        if (!isPassing(reply) || m_abandoned || again > giveUp)
            co_return reply;
        m_heldUp = true;
        co_await m_changed.until([this] { return isAbandoned(); }, again);
    }
}

events::JobStarted Errand::announcement() const {
    if (!m_offer.job)
        return {};
    return {.kind = job().kind,
            .variant = job().chess960 ? job().variant + "960" : job().variant,
            .level = isMove() ? std::optional(job().level) : std::nullopt,
            .plies = static_cast<int>(job().moves.size()) + 1,
            .positions = isMove() ? 1 : static_cast<int>(std::count(job().skipped.begin(), job().skipped.end(), false)),
            .gameUrl = gameUrl(m_workshop.settings.endpoint, job().gameId)};
}

void Errand::tell(events::Body body) const {
    m_workshop.sink({{.gameId = m_offer.id.text, .sent = events::timestampNow()}, std::move(body)});
}

} // namespace shoal::fishnet
