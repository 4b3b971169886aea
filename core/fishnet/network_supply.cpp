#include "core/fishnet/network_supply.h"

#include "core/base/format.h"
#include "core/fishnet/networks.h"

namespace shoal::fishnet {

NetworkSupply::NetworkSupply(const Settings& settings, supply::ProgressSink progress, std::function<void()> onInstalled)
    : m_settings(settings),
      m_downloader(settings.engineDir, settings.certificates, std::move(progress)),
      m_onInstalled(std::move(onInstalled)),
      m_backoff(settings.timings.firstDownloadRetry, settings.timings.update) {}

void NetworkSupply::provideFor(analysis::Order order) {
    constexpr std::size_t mostWanted = 256;
    if (m_settings.networkRelease.isEmpty() || m_isStopped || m_wanted.size() == mostWanted ||
        std::ranges::count(m_wanted, order.variant, &analysis::Order::variant) > 0)
        return;
    order.moves.clear();
    order.limits = {.depth = 1};
    m_wanted.push_back(std::move(order));
    if (m_wanted.size() == 1)
        m_tasks.add(work());
}

void NetworkSupply::stop() {
    m_isStopped = true;
    m_downloader.stop();
    if (m_trial)
        m_trial->kill();
}

QCoro::Task<> NetworkSupply::work() {
    for (; !m_wanted.empty() && !m_isStopped; m_wanted.pop_front()) {
        if (Clock::now() >= m_listDue)
            co_await relist();
        const auto network = std::ranges::find_if(m_release, [this](const supply::Asset& asset) {
            return isNetworkFor(m_wanted.front().variant, asset.name);
        });
        if (network == m_release.end())
            continue;
        if (Instant& due = m_due[network->edition()]; Clock::now() >= due)
            due = co_await install(*network, m_wanted.front());
    }
}

QCoro::Task<> NetworkSupply::relist() {
    auto release = co_await m_downloader.list(m_settings.networkRelease);
    m_listDue = after(release ? m_settings.timings.update : m_backoff.next());
    if (release)
        m_release = std::move(*release);
    else if (!m_isStopped)
        m_downloader.warn(fmt::format("No networks are downloaded for now: {}.", release.error().message));
}

QCoro::Task<Instant> NetworkSupply::install(supply::Asset network, analysis::Order sample) {
    if (const bool isHeld = co_await m_downloader.holds(network); isHeld)
        co_return after(m_settings.timings.update);

    const auto delivery = co_await m_downloader.fetch(network, mostBytes);
    Result<> installed = delivery.map([](const auto&) {});
    if (delivery) {
        sample.network = QFileInfo((*delivery)->path()).fileName().toStdString();
        const auto loaded = co_await tryOut(std::move(sample));
        if (!loaded && !m_isStopped) {
            m_downloader.warn(fmt::format("Passing over {}, because {}.", network.name, loaded.error().message));
            co_return loaded.error().cause == analysis::Refusal::Cause::BadNetwork ? never : after(m_backoff.next());
        }
        installed = loaded ? (*delivery)->install() : fail("Shoal is stopping");
    }
    if (!installed) {
        if (!m_isStopped)
            m_downloader.warn(fmt::format("A network is left for later: {}.", installed.error().message));
        co_return after(m_backoff.next());
    }
    supersedeWith(m_settings.engineDir, network.name);
    m_backoff.reset();
    m_onInstalled();
    co_return after(m_settings.timings.update);
}

QCoro::Task<Result<void, analysis::Refusal>> NetworkSupply::tryOut(analysis::Order sample) {
    auto specs = std::make_shared<analysis::EngineSpecs>(m_settings.engines);
    specs->hashMegabytes = 1;
    const auto order = std::make_shared<const analysis::Order>(std::move(sample));
    analysis::Searcher& searcher = m_trial.emplace(std::move(specs));
    const auto prepared = co_await searcher.prepare(order, 0);
    auto verdict = prepared.map([](const std::string&) { return uci::Verdict(); });
    if (prepared)
        verdict = co_await searcher.search(order);
    m_trial.reset();
    co_return verdict.map([](const uci::Verdict&) {});
}

} // namespace shoal::fishnet
