#include "core/hub/hub.h"

#include "core/base/json_writer.h"
#include "core/hub/subscriber.h"
#include "core/pgn/export.h"
#include "core/state/report.h"

namespace shoal::hub {
namespace {

constexpr std::string_view jsonType = "application/json";

std::string sourceOf(const net::RequestHead& request) {
    constexpr std::size_t longestName = 200;
    if (const QByteArray named = request.header(sourceHeader); !named.isEmpty())
        return excerpt(named.toStdString(), longestName);
    bool isV4 = false;
    const quint32 v4 = request.peer.toIPv4Address(&isV4);
    return (isV4 ? QHostAddress(v4) : request.peer).toString().toStdString();
}

net::Response usage(int status) {
    return {status, fmt::format("This is a Shoal hub. POST feeds to {}, or stream them to the WebSocket {}.\n"
                                "Watch on the WebSocket {}, or GET {}, {} or {}ID.\n",
                                route::post, route::stream, route::watch, route::state, route::livePgn, route::games)};
}

bool hasRoomFor(const state::State& head, const std::string& source) {
    if (head.sources().size() < Hub::maxSources || head.findSource(source))
        return true;
    const Duration since = head.timeOf({{.received = events::timestampNow()}, {}}) - 1h;
    const auto isRecent = [since](const state::Source& each) { return each.lastHeard > since; };
    return std::ranges::count_if(head.sources(), isRecent) < Hub::maxSources;
}

bool isDecided(const state::State& head, const std::string& name) {
    const state::Source* source = head.findSource(name);
    const state::Run* run = source && source->tournament ? head.runOf(head.tournament(*source->tournament)) : nullptr;
    return run && run->isDecided();
}

std::string answerTo(const Receipt& receipt, bool isDecided) {
    JsonWriter json;
    json.object([&] {
        json.key("ingested").value(receipt.events);
        if (isDecided)
            json.key("decided").value(true);
        if (receipt.rejected > 0) {
            json.key("rejected").value(receipt.rejected);
            json.key("firstRejection").value(receipt.firstRejection);
        }
    });
    return json.take();
}

net::Response stateReply(const state::State& head, std::int64_t rejectedLines) {
    return {200, state::jsonReport(head, rejectedLines), jsonType};
}

net::Response gameReply(const std::function<Result<std::string>()>& read) {
    auto lines = read();
    if (!lines)
        return {404, fmt::format("Not found: {}.\n", lines.error().message)};
    return {200, std::move(*lines), "application/x-ndjson"};
}

net::Response livePgnReply(const state::State& head, const std::deque<Shared<state::Game>>& latest) {
    std::map<state::GameId, Shared<state::Game>> games;
    for (const Shared<state::Game>& game : latest) {
        if (head.findGame(game->id))
            games.emplace(game->id, game);
    }
    for (const state::Board& board : head.boards()) {
        if (const auto game = head.gameOn(board))
            games.emplace((*game)->id, *game);
    }
    std::string text;
    for (const auto& [id, game] : games)
        text += pgn::toPgn(head, *game);
    return {200, std::move(text), "application/x-chess-pgn; charset=utf-8"};
}

} // namespace

Hub::Hub(feed::Timeline& timeline, Gate gate, const net::HttpServer::Limits& limits)
    : m_timeline(&timeline),
      m_gate(std::move(gate)),
      m_intake(timeline),
      m_broadcast(timeline),
      m_server(std::bind_front(&Hub::route, this), limits) {}

Result<ListenAddress> Hub::listen(ListenAddress address) {
    if (!address.host.isLoopback() && m_gate.token.empty())
        return fail("other machines can reach {}, so it needs a token. Set EB_LIVEFEED_TOKEN here and at each producer",
                    address.text());
    if (const auto listening = m_server.listen(address.host, address.port); !listening)
        return fail("cannot listen at {}: {}", address.text(), listening.error().message);
    address.port = m_server.port();
    return address;
}

net::Handling Hub::route(const net::RequestHead& request) {
    const bool isProducer = request.path == route::post || request.path == route::stream;
    if (auto refusal = m_gate.refusalOf(request, isProducer ? Gate::Access::Write : Gate::Access::Read))
        return std::move(*refusal);
    return isProducer ? routeProducer(request) : routeReader(request);
}

net::Handling Hub::routeProducer(const net::RequestHead& request) {
    const std::string source = sourceOf(request);
    if (!hasRoomFor(m_timeline->head(), source))
        return net::Response{403,
                             fmt::format("This hub has reached its limit of {} sources within an hour.\n", maxSources)};
    if (request.path == route::post && request.method == "POST")
        return net::TakeBody(std::bind_front(&Hub::post, this, source));
    if (request.path == route::stream && request.isUpgrade)
        return net::TakeSocket(std::bind_front(&Hub::stream, this, source));
    return usage(405);
}

net::Handling Hub::routeReader(const net::RequestHead& request) {
    std::string_view path = request.path;
    if (request.method != "GET" && request.method != "HEAD")
        return usage(405);
    if (path == route::watch && request.isUpgrade)
        return net::TakeSocket([this](QWebSocket& socket) { new Subscriber(socket, m_broadcast); });
    if (path == route::state)
        return net::Compute(std::bind_front(stateReply, m_timeline->head(), rejections().count));
    if (path == route::livePgn)
        return net::Compute(std::bind_front(livePgnReply, m_timeline->head(), m_timeline->latestGames()));
    if (const auto id = skipPrefix(path, route::games) ? parseNumber<int>(path) : std::nullopt)
        return net::Compute(std::bind_front(gameReply, m_timeline->readerOf(state::GameId{*id})));
    return usage(request.path == "/" ? 200 : 404);
}

Result<Receipt> Hub::ingest(std::string_view text, const std::string& source) {
    Result<Receipt> receipt = m_intake.take(text, [&source](std::string& named) { named = source; });
    emit received(source, receipt);
    return receipt;
}

net::Response Hub::post(const std::string& source, std::string_view body) {
    const Result<Receipt> receipt = ingest(body, source);
    if (!receipt)
        return {507, "The hub cannot write its record. Send the events again later.\n"};
    return {200, answerTo(*receipt, isDecided(m_timeline->head(), source)), jsonType};
}

void Hub::stream(const std::string& source, QWebSocket& socket) {
    struct Told {
        bool ofDecision = false;
        bool ofRejection = false;
    };
    const auto take = [this, source, &socket, told = std::make_shared<Told>()](const QByteArray& message) {
        const Result<Receipt> receipt = ingest({message.begin(), message.end()}, source);
        if (!receipt) {
            socket.disconnect(this); // Taking a later event would make the lost ones look like repeats.
            return socket.close(QWebSocketProtocol::CloseCodeBadOperation, "The hub cannot write its record");
        }
        if (!std::exchange(told->ofDecision, isDecided(m_timeline->head(), source)) && told->ofDecision)
            socket.sendTextMessage(R"({"decided":true})");
        if (receipt->rejected > 0 && !std::exchange(told->ofRejection, true))
            socket.sendTextMessage(QString::fromStdString(answerTo(*receipt, false)));
    };
    connect(&socket, &QWebSocket::textMessageReceived, this, [take](const QString& text) { take(text.toUtf8()); });
    connect(&socket, &QWebSocket::binaryMessageReceived, this, take);
}

} // namespace shoal::hub
