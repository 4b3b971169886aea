#include "tests/support/fishnet_server.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTimer>

namespace shoal::testing {
namespace {

QJsonObject chessJob(const QJsonObject& work, const QString& moves) {
    return {{"work", work},
            {"game_id", "game" + work["id"].toString()},
            {"variant", "standard"},
            {"position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
            {"moves", moves}};
}

/// Leaves the bytes in the socket until the whole request is there.
std::optional<FishnetServer::Request> takeFishnetRequest(QTcpSocket& socket) {
    static const QRegularExpression lengthHeader(R"(content-length: *(\d+))",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QByteArray bytes = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    const QString head = bytes.left(headEnd);
    const qsizetype length = lengthHeader.match(head).captured(1).toInt();
    if (headEnd < 0 || bytes.size() < headEnd + 4 + length)
        return std::nullopt;
    socket.skip(headEnd + 4);
    const QUrl target(head.section(' ', 1, 1));
    return FishnetServer::Request{.route = target.path().section('/', 2, 2),
                                  .argument = target.path().section('/', 3),
                                  .query = QUrlQuery(target),
                                  .body = QJsonDocument::fromJson(socket.read(length)).object(),
                                  .arrived = Clock::now()};
}

void sendFishnetReply(QTcpSocket& socket, const FishnetServer::Reply& reply) {
    using enum FishnetServer::Reply::Fate;
    if (reply.fate == ConnectionDropped)
        socket.abort();
    if (reply.fate != Sent && reply.fate != HalfSent)
        return;
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Status\r\n" + reply.headers +
                 "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n\r\n" +
                 reply.body.left(reply.body.size() / (reply.fate == HalfSent ? 2 : 1)));
    if (reply.fate == HalfSent)
        socket.disconnectFromHost();
}

} // namespace

QJsonObject moveJob(const QString& id, const QString& moves, int level) {
    return chessJob({{"type", "move"}, {"id", id}, {"level", level}}, moves);
}

QJsonObject analysisJob(const QString& id, const QString& moves, int nodes) {
    QJsonObject job = chessJob({{"type", "analysis"}, {"id", id}}, moves);
    job["nodes"] = nodes;
    return job;
}

FishnetServer::Reply FishnetServer::Reply::json(int status, const QJsonObject& body) {
    return {.status = status, .body = QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

FishnetServer::FishnetServer(Dialect dialect) : m_dialect(dialect) {
    if (!m_listener.listen(QHostAddress::LocalHost))
        qFatal("The fishnet server cannot listen: %s", qPrintable(m_listener.errorString()));
    QObject::connect(&m_listener, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* socket = m_listener.nextPendingConnection())
            accept(socket);
    });
}

std::string FishnetServer::endpoint() const {
    return "http://127.0.0.1:" + std::to_string(m_listener.serverPort()) + "/fishnet/";
}

void FishnetServer::queue(const QJsonObject& job) {
    m_queue.push_back(job);
    std::ranges::stable_partition(m_queue, [](const QJsonObject& each) { return each["work"]["type"] == "move"; });
}

QString FishnetServer::publishRules(const QByteArray& ini) {
    return m_rules.insert(QCryptographicHash::hash(ini, QCryptographicHash::Sha256).toHex(), ini).key();
}

void FishnetServer::script(const QString& route, Reply reply) {
    m_scripts[route].push_back(std::move(reply));
}

void FishnetServer::goAway() {
    m_away = true;
    for (QTcpSocket* socket : m_listener.findChildren<QTcpSocket*>())
        socket->abort();
}

QList<FishnetServer::Request> FishnetServer::requests(const QString& route,
                                                      const std::optional<QString>& argument) const {
    QList<Request> found = m_requests;
    found.removeIf([&](const Request& each) { return each.route != route || (argument && each.argument != argument); });
    return found;
}

QString FishnetServer::bestMove(const QString& id) const {
    const QJsonObject outcome = m_outcomes.value(id);
    return (m_dialect == Dialect::Pychess ? outcome["move"]["bestmove"] : outcome["bestmove"]).toString();
}

QJsonArray FishnetServer::analysis(const QString& id) const {
    return m_outcomes.value(id).value("analysis").toArray();
}

QJsonObject FishnetServer::abortOf(const QString& id) const {
    return m_outcomes.value(id).value("error").toObject();
}

void FishnetServer::accept(QTcpSocket* socket) {
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
        if (const auto request = takeFishnetRequest(*socket)) {
            m_requests.push_back(*request);
            if (const Reply reply = answer(*request); reply.delay > 0ms)
                QTimer::singleShot(reply.delay, socket, [socket, reply] { sendFishnetReply(*socket, reply); });
            else
                sendFishnetReply(*socket, reply);
        }
    });
    if (m_away) {
        ++m_connectionsRefused;
        socket->abort();
    }
}

FishnetServer::Reply FishnetServer::answer(const Request& request) {
    if (const auto intercepted = m_interceptor ? m_interceptor(request) : std::nullopt)
        return *intercepted;
    if (std::deque<Reply>& script = m_scripts[request.route]; !script.empty()) {
        Reply reply = script.front();
        script.pop_front();
        return reply;
    }
    const bool isGet = request.route == "key" || request.route == "variants";
    if ((isGet ? request.argument : request.body["fishnet"]["apikey"].toString()) != key)
        return {.status = 404};
    if (request.route == "key")
        return {.status = 200};
    if (!isGet)
        return answerPost(request);
    const QString hash = request.query.queryItemValue("sha256");
    if (!m_rules.contains(hash))
        return Reply::json(409, {{"error", "those rules are gone"}});
    return Reply::json(200, {{"variantsSha256", hash}, {"variantsIni", QString(m_rules[hash])}});
}

FishnetServer::Reply FishnetServer::answerPost(const Request& request) {
    const bool pychess = m_dialect == Dialect::Pychess;
    if (request.body[pychess ? "stockfish" : "engine"]["name"].toString().isEmpty())
        return {.status = 500};
    if (request.route == "acquire")
        return nextJob();
    if (request.isProgressReport())
        return {};
    if (!isSettled(request.argument))
        m_outcomes[request.argument] = request.body;
    return request.route == "move" || (request.route == "analysis" && !pychess) ? nextJob() : Reply();
}

FishnetServer::Reply FishnetServer::nextJob() {
    return m_queue.isEmpty() ? Reply() : Reply::json(m_dialect == Dialect::Pychess ? 202 : 200, m_queue.takeFirst());
}

} // namespace shoal::testing
