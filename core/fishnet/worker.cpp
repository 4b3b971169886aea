#include "core/fishnet/worker.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/log.h"
#include "core/fishnet/fitness.h"
#include "core/fishnet/networks.h"

#include <ranges>

namespace shoal::fishnet {
namespace {

using events::WorkerPhase;

constexpr std::size_t handedBackRemembered = 4096;
constexpr std::string_view stopping = "the worker is stopping";
constexpr std::string_view engineReleases = "https://github.com/gbtami/Fairy-Stockfish/releases";

} // namespace

Worker::Worker(Settings settings, events::Sink sink, const supply::ProgressSink& progress)
    : m_settings(std::move(settings)),
      // Whatever is worth telling may also change the load, so the poller looks again.
      m_sink([this, sink = std::move(sink)](const events::Event& event) {
          sink(event);
          m_changed.notify();
      }),
      m_server(m_settings, [this](Route route, const net::Reply& reply) { onReply(route, reply); }),
      m_pool(m_settings.cores, m_settings.engines),
      m_policy(m_settings.timings),
      m_engines(m_settings, progress),
      m_networks(m_settings, progress, [this] { describeEngines(); }) {}

QCoro::Task<Result<void, Stoppage>> Worker::run() {
    announce(WorkerPhase::Starting);
    if (const auto ready = co_await getReady(); !ready && m_mode == Mode::Working)
        giveUp(Stoppage::Kind::Configuration, ready.error().message);
    if (m_mode == Mode::Working && !m_settings.engineRelease.isEmpty()) {
        m_tasks.add(m_engines.keepCurrent([this](uci::Command engine) {
            m_newEngine = std::move(engine);
            m_changed.notify();
        }));
    }
    co_await poll();
    m_engines.stop();
    m_networks.stop();
    co_await m_networks.settle();
    co_await m_tasks.join();
    co_await m_pool.close();

    if (m_stoppage) {
        announce(WorkerPhase::Failed, m_stoppage->message);
        co_return tl::unexpected<Stoppage>(*m_stoppage);
    }
    announce(WorkerPhase::Stopped);
    co_return Result<void, Stoppage>();
}

void Worker::finish() {
    if (m_server.profile().engineName.empty())
        stop(); // An engine that hangs at its start need not be waited for.
    if (m_mode != Mode::Working)
        return;
    m_mode = Mode::Finishing;
    announce(WorkerPhase::Finishing);
}

void Worker::stop() {
    if (std::exchange(m_mode, Mode::Stopping) == Mode::Stopping)
        return;
    m_server.cutOffAt(after(m_settings.timings.farewell));
    for (const auto& [id, errand] : m_errands)
        errand->abandon(std::string(stopping));
    m_engines.stop();
    m_tasks.add(m_pool.close());
    m_changed.notify();
}

void Worker::allow(Allowance allowance) {
    m_allowance = allowance;
    if (allowance.handsBack()) {
        for (const auto& [id, errand] : m_errands)
            errand->abandon("the worker is " + describe(*allowance.rest));
    }
    m_pool.resize(m_settings.cores = allowance.cores);
    if (m_status)
        announce(m_status->phase, m_status->problem, rest() ? m_status->rest : std::nullopt);
    m_changed.notify();
}

void Worker::setMemory(const analysis::EngineSpecs& wanted) {
    analysis::EngineSpecs& engines = m_settings.engines;
    if (engines.hashMegabytes == wanted.hashMegabytes && engines.borrowsCores == wanted.borrowsCores)
        return;
    engines.hashMegabytes = wanted.hashMegabytes;
    engines.borrowsCores = wanted.borrowsCores;
    m_pool.respecify(engines);
}

QCoro::Task<Result<>> Worker::getReady() {
    if (const auto writable = checkWritableFolder(m_settings.engineDir); !writable)
        co_return fail("{}. Rules are kept there, so choose another engine folder", writable.error().message);

    if (!m_settings.engineRelease.isEmpty()) {
        if (const auto obtained = co_await obtainEngine(); !obtained)
            co_return obtained;
    }
    if (const auto fit = co_await tryEngine(&m_pool, siteAt(m_settings.endpoint.host()), m_settings.engineDir); !fit) {
        co_return fail("cannot use {}: {}. Name a current Fairy-Stockfish, such as one from {}",
                       m_settings.engines.fairy.command.text(), fit.error().message, engineReleases);
    }
    describeEngines();

    if (m_settings.engines.alice) {
        const auto fit = co_await tryAliceEngine(&m_pool);
        m_server.profile().playsAlice = fit.has_value();
        if (!fit)
            log::warning("Working without Alice chess, because {}.", fit.error().message);
    }
    co_return Result<>();
}

/// Keeps trying, since a worker that starts with the computer may be up before the network is.
QCoro::Task<Result<>> Worker::obtainEngine() {
    const Timings& timings = m_settings.timings;
    for (Backoff backoff(timings.firstDownloadRetry, 30 * timings.firstDownloadRetry); m_mode == Mode::Working;) {
        const auto engine = co_await m_engines.obtain();
        if (engine) {
            m_newEngine = *engine;
            renewEngine();
            co_return Result<>();
        }
        if (!engine.error().mayPass)
            co_return fail("{}. Build Fairy-Stockfish, and name its command", engine.error().message);
        announce(WorkerPhase::Hindered, fmt::format("{}. Check the network. Still trying", engine.error().message));
        co_await m_changed.until([this] { return m_mode != Mode::Working; }, after(backoff.next()));
    }
    co_return fail("{}", stopping);
}

void Worker::describeEngines() {
    Profile& profile = m_server.profile();
    profile.engineName = m_pool.identity().name.empty() ? "Fairy-Stockfish" : m_pool.identity().name;
    profile.hashMegabytes = m_settings.engines.hashMegabytes;
    profile.networks = networksIn(m_settings.engineDir);
}

QCoro::Task<> Worker::poll() {
    while (m_mode == Mode::Working) {
        if (m_newEngine && std::ranges::all_of(m_errands | std::views::values, &Errand::isStranded))
            renewEngine();
        if (const std::optional<Rest> reason = rest()) {
            announce(WorkerPhase::Running, {}, reason);
            if (m_errands.empty())
                m_pool.coolDown();
        }
        const Instant due = m_allowance.rest || m_newEngine ? never
                                                            : std::max(m_policy.due(load(), Clock::now()),
                                                                       m_quota.opensAt(m_allowance.gamesPerHour));
        if (due > Clock::now())
            co_await m_changed.wait(due);
        else
            co_await ask();
    }
}

void Worker::renewEngine() {
    m_settings.engines.fairy.command = *std::exchange(m_newEngine, std::nullopt);
    m_pool.respecify(m_settings.engines);
}

QCoro::Task<> Worker::ask() {
    // A job is taken only if the engines run, or it would just be spoilt.
    const auto warm = co_await m_pool.warmUp();
    if (m_mode != Mode::Working || rest())
        co_return;
    if (!warm) {
        announce(WorkerPhase::Hindered, fmt::format("cannot start {} again: {}. Still trying",
                                                    m_settings.engines.fairy.command.text(), warm.error().message));
        co_return m_policy.failed(Clock::now());
    }
    describeEngines();
    m_policy.asked(Clock::now());
    const JobId none;
    co_await m_server.post(Route::Acquire, none, acquireMessage(m_server.profile()));
}

Load Worker::load() const {
    const auto count = [this](bool (Errand::*holds)() const) {
        return static_cast<int>(std::ranges::count_if(m_errands | std::views::values, holds));
    };
    return {.cores = m_settings.cores,
            .moves = count(&Errand::isMoveAtWork),
            .heldUp = count(&Errand::isHeldUp) > 0,
            .waitingPositions = m_pool.waitingPositions(),
            .backlog = m_pool.backlog()};
}

std::optional<Rest> Worker::rest() const {
    return !m_allowance.rest && hasHadItsGames() ? Rest::EnoughGames : m_allowance.rest;
}

void Worker::onReply(Route route, const net::Reply& reply) {
    m_changed.notify();
    if (!reply.succeeded())
        return onRefusal(route, reply);
    if (route == Route::Rules || (route != Route::Acquire && isPage(reply)))
        return;

    auto offer = reply.body.trimmed().isEmpty() ? std::nullopt : std::optional(parseOffer(reply.body));
    if (route == Route::Acquire && offer && !*offer) {
        announce(WorkerPhase::Hindered, fmt::format("{} does not answer as a fishnet server: {}. Check the endpoint. "
                                                    "Still trying",
                                                    serverName(), offer->error().message));
        return m_policy.failed(Clock::now());
    }
    m_keyAccepted = true;
    m_policy.reached();
    if (route == Route::Acquire)
        announce(WorkerPhase::Running);
    const bool tookJob = offer && *offer && take(route, std::move(**offer));
    if (!tookJob && (route == Route::Acquire || route == Route::Move))
        m_policy.foundNothing(Clock::now());
}

void Worker::onRefusal(Route route, const net::Reply& reply) {
    const std::string complaint = complaintIn(reply);
    if (reply.status == 426 || (reply.status / 100 == 4 && contains(complaint, "Please restart fishnet to upgrade."))) {
        return giveUp(Stoppage::Kind::Upgrade, fmt::format("{} wants a newer worker (\"{}\"). Install the latest Shoal",
                                                           serverName(), complaint));
    }
    if (reply.status == 429)
        m_policy.failed(Clock::now(), m_settings.timings.rateLimit);
    if (route != Route::Acquire)
        return;

    // pychess refuses a key with a bare 404. One with a page, from a server that knew us, is a proxy's passing error.
    const bool isOwn = !m_keyAccepted || (reply.status == 404 ? reply.body.isEmpty() : !isPage(reply));
    if ((reply.status == 401 || reply.status == 404) && isOwn) {
        giveUp(Stoppage::Kind::Key, m_settings.key.empty()
                                        ? fmt::format("{} needs a key. Ask whoever runs it for one", serverName())
                                        : keyRefusalOf(m_settings.endpoint));
        return stop();
    }
    if (reply.status != 429)
        m_policy.failed(Clock::now());
    announce(WorkerPhase::Hindered,
             fmt::format("cannot get work from {}: {}{}{}. Check the endpoint and the network. Still trying",
                         serverName(), reply.describe(), complaint.empty() ? "" : ", ", complaint));
}

bool Worker::take(Route route, Offer offer) {
    const JobId id = offer.id;
    const auto errand =
        std::make_shared<Errand>(Errand::Workshop{m_settings, m_server, m_pool, m_networks, m_sink}, std::move(offer));
    if (errand->isMove())
        m_policy.tookMove(Clock::now());
    // A job that we handed back is left to expire, which gives other workers time to take it.
    if (std::ranges::count(m_handedBack, id) > 0 || m_errands.size() == mostJobsInHand ||
        !m_errands.emplace(id, errand).second)
        return false;
    // A worker that finishes or rests does the job that it had asked for, but not each that a result brings, or it
    // might never end.
    const bool isAsked = route == Route::Acquire && (errand->isMove() || !hasHadItsGames());
    if (m_mode == Mode::Stopping || (m_mode == Mode::Finishing && !isAsked))
        errand->abandon(std::string(stopping));
    else if (const std::optional<Rest> reason = rest(); reason && (m_allowance.handsBack() || !isAsked))
        errand->abandon("the worker is " + describe(*reason));
    else if (!errand->isMove())
        m_quota.note(Clock::now());
    m_tasks.add(see(id, errand));
    return true;
}

QCoro::Task<> Worker::see(JobId id, std::shared_ptr<Errand> errand) {
    const events::JobOutcome outcome = co_await errand->run();
    if (outcome == events::JobOutcome::HandedBack && !errand->isAbandoned()) {
        if (m_handedBack.size() == handedBackRemembered)
            m_handedBack.pop_front();
        m_handedBack.push_back(id);
    }
    if (outcome == events::JobOutcome::Delivered)
        m_policy.delivered(!errand->isMove());
    else
        m_policy.handedBack(Clock::now());
    m_errands.erase(id);
    m_changed.notify();
    co_await errand->settle();
}

void Worker::giveUp(Stoppage::Kind kind, std::string message) {
    if (!m_stoppage)
        m_stoppage = Stoppage{kind, std::move(message)};
    m_mode = std::max(m_mode, Mode::Finishing);
}

void Worker::announce(WorkerPhase phase, std::string problem, std::optional<Rest> reason) {
    const bool isEnding = m_mode != Mode::Working && phase < WorkerPhase::Finishing;
    const events::WorkerStatus status{
        phase, std::move(problem), serverName(), m_server.profile().engineName, m_settings.cores, std::nullopt, reason};
    if (!isEnding && std::exchange(m_status, status) != status)
        m_sink({{.sent = events::timestampNow()}, status});
}

} // namespace shoal::fishnet
