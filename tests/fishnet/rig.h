#pragma once

#include "core/fishnet/worker.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/fishnet_server.h"
#include "tests/support/scripted_engine.h"

#include <QTemporaryDir>

namespace shoal::fishnet {

using testing::analysisJob;
using testing::errorOf;
using testing::eventually;
using testing::FishnetServer;
using testing::moveJob;
using testing::ScriptedEngine;

/// The job with other values for some of its fields.
QJsonObject with(QJsonObject job, const QJsonObject& fields);

QString fairyStockfish();

/// A worker and its server, with waits of milliseconds. Change `settings` before the first job is awaited.
class Rig {
public:
    explicit Rig(const QString& engine = fairyStockfish(), int cores = 1,
                 FishnetServer::Dialect dialect = FishnetServer::Dialect::Pychess);
    ~Rig();

    /// Starts the worker if it has not begun.
    Worker& worker();
    /// Starts the worker too, and waits until the server has a result or an abort for the job.
    bool settles(const QString& id);
    /// Queues the job first.
    bool settles(const QJsonObject& job);
    /// Waits for the worker to end.
    std::optional<Result<void, Stoppage>> end();

    QString abortReason(const QString& id) const { return server.abortOf(id).value("reason").toString(); }
    QString abortMessage(const QString& id) const { return server.abortOf(id).value("message").toString(); }
    /// The `cp` of each row of an analysis.
    QList<int> scores(const QString& id) const;

    template <typename Body>
    std::vector<Body> told() const {
        std::vector<Body> bodies;
        for (const events::Event& event : m_events) {
            if (const auto* body = std::get_if<Body>(&event.body))
                bodies.push_back(*body);
        }
        return bodies;
    }

    FishnetServer server;
    QTemporaryDir folder;
    Settings settings;

private:
    std::vector<events::Event> m_events;
    std::optional<Worker> m_worker;
    std::optional<QCoro::Task<Result<void, Stoppage>>> m_run;
};

} // namespace shoal::fishnet
