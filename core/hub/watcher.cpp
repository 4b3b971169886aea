#include "core/hub/watcher.h"

#include "core/base/backoff.h"
#include "core/hub/address.h"

namespace shoal::hub {

Watcher::Watcher(feed::Timeline& timeline, Options options) : m_options(std::move(options)), m_intake(timeline) {}

QCoro::Task<> Watcher::run() {
    Backoff backoff(m_options.firstRetry, 20 * m_options.firstRetry);
    while (!m_isStopped) {
        m_socket = std::make_unique<WebSocket>(webSocketUrl(m_options.url, route::watch), credentials(m_offeredToken),
                                               std::bind_front(&Watcher::take, this));
        const Instant start = Clock::now();
        const Error end = co_await watch();
        const bool wantsToken = std::exchange(m_socket, nullptr)->refusal() == 401;
        if (wantsToken && m_offeredToken.empty() && !m_options.token.empty()) {
            m_offeredToken = m_options.token;
            continue;
        }
        if (since(start) > m_options.patience)
            backoff.reset();
        if (!m_isStopped)
            emit cutOff(end.message);
        co_await m_changed.until([this] { return m_isStopped; }, after(backoff.next()));
    }
}

/// Gives the cause of the connection's end.
QCoro::Task<Error> Watcher::watch() {
    Result<> isAlive = co_await m_socket->opened(after(m_options.patience));
    if (isAlive)
        emit connected();
    while (isAlive) {
        m_hasHeard = false;
        isAlive = co_await m_socket->stayOpen(after(m_options.pingInterval));
        if (isAlive && !m_hasHeard)
            isAlive = co_await m_socket->confirm(after(m_options.patience));
    }
    co_return isAlive.error();
}

void Watcher::take(const QString& message) {
    m_hasHeard = true;
    const auto name = [this](std::string& source) { m_sources.insert(source.insert(0, m_options.sourcePrefix)); };
    if (const auto taken = m_intake.take(message.toStdString(), name); !taken)
        return m_socket->fail(taken.error().message);
    emit received();
}

void Watcher::stop() {
    m_isStopped = true;
    m_http.cutOffAt(Clock::now());
    if (m_socket)
        m_socket->fail("it is no longer watched");
    m_changed.notify();
}

QCoro::Task<Result<Shared<state::Game>>> Watcher::fetch(state::Game summary) {
    const net::Request request{
        .url = httpUrl(m_options.url, route::games + QString::number(summary.archiveId.value_or(-1))),
        .headers = credentials(m_offeredToken),
        .timeout = 1min,
        .maxReplyBytes = 128 << 20};
    const net::Reply reply = co_await m_http.send(request);
    if (reply.status == 404)
        co_return fail("the hub no longer keeps this game's moves");
    if (!reply.succeeded())
        co_return fail("the hub does not give this game: {}", causeOf(reply));
    co_return feed::withMoves(std::move(summary), reply.body.toStdString());
}

} // namespace shoal::hub
