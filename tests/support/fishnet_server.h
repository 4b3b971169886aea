#pragma once

#include "core/base/time.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTcpServer>
#include <QUrlQuery>

#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace shoal::testing {

/// Jobs of standard chess from the start position. Set any other field on the result.
QJsonObject moveJob(const QString& id, const QString& moves = "", int level = 1);
QJsonObject analysisJob(const QString& id, const QString& moves, int nodes = 1000);

/// A fishnet server on a loopback port. It answers from the event loop of the thread that made it.
class FishnetServer {
public:
    static constexpr const char* key = "TestKey1";

    enum class Dialect : std::uint8_t {
        /// Offers a job with 202, needs `stockfish`, reads `move`, and brings no job with a finished analysis.
        Pychess,
        /// Knows only the protocol document: 200, `engine`, `bestmove`, and the next job with any result.
        Document,
    };

    struct Request {
        /// acquire, move, analysis, abort, variants or key.
        QString route;
        /// The rest of the path: a job's id, or the key.
        QString argument;
        QUrlQuery query;
        QJsonObject body;
        Instant arrived;

        bool isProgressReport() const { return body["analysis"].toArray().contains(QJsonValue()); }
    };

    struct Reply {
        enum class Fate : std::uint8_t { Sent, ConnectionDropped, NeverSent, HalfSent };

        int status = 204;
        QByteArray body;
        Fate fate = Fate::Sent;
        /// Each with its line end.
        QByteArray headers;
        Duration delay{};

        static Reply json(int status, const QJsonObject& body);
        static Reply dropped() { return {.fate = Fate::ConnectionDropped}; }
        static Reply ignored() { return {.fate = Fate::NeverSent}; }
    };

    /// May answer in the server's place. The server then takes no result from that request.
    using Interceptor = std::function<std::optional<Reply>(const Request&)>;

    explicit FishnetServer(Dialect dialect = Dialect::Pychess);

    std::string endpoint() const;

    /// Each job is offered once. Moves leave the queue before analyses.
    void queue(const QJsonObject& job);
    /// Serves the text as custom rules, and gives its SHA-256.
    QString publishRules(const QByteArray& ini);
    /// The next request on the route that no earlier script answers gets this reply.
    void script(const QString& route, Reply reply);
    void intercept(Interceptor interceptor) { m_interceptor = std::move(interceptor); }

    /// Closes every connection, and drops each new one until `comeBack()`.
    void goAway();
    void comeBack() { m_away = false; }
    int connectionsRefused() const { return m_connectionsRefused; }

    /// For long runs.
    void forgetRequests() { m_requests.clear(); }
    const QList<Request>& requests() const { return m_requests; }
    QList<Request> requests(const QString& route, const std::optional<QString>& argument = {}) const;

    /// What the server has accepted for a job; empty until then.
    QString bestMove(const QString& id) const;
    QJsonArray analysis(const QString& id) const;
    /// The `error` of its abort.
    QJsonObject abortOf(const QString& id) const;
    /// True once the job has a result or has been handed back.
    bool isSettled(const QString& id) const { return m_outcomes.contains(id); }

private:
    void accept(QTcpSocket* socket);
    Reply answer(const Request& request);
    Reply answerPost(const Request& request);
    Reply nextJob();

    Dialect m_dialect;
    bool m_away = false;
    int m_connectionsRefused = 0;
    QList<QJsonObject> m_queue;
    QMap<QString, QByteArray> m_rules;
    std::map<QString, std::deque<Reply>> m_scripts;
    Interceptor m_interceptor;
    QList<Request> m_requests;
    QMap<QString, QJsonObject> m_outcomes;
    QTcpServer m_listener;
};

} // namespace shoal::testing
