#include "tests/fishnet/rig.h"

namespace shoal::fishnet {

QJsonObject with(QJsonObject job, const QJsonObject& fields) {
    for (const QString& name : fields.keys())
        job[name] = fields[name];
    return job;
}

QString fairyStockfish() {
    return uci::findInstalled("fairy-stockfish").value();
}

Rig::Rig(const QString& engine, int cores, FishnetServer::Dialect dialect)
    : server(dialect), folder(QDir::temp().filePath("my échecs engines XXXXXX")) {
    const Wishes wishes{.key = Secret(FishnetServer::key),
                        .endpoint = server.endpoint(),
                        .engineDir = folder.path().toStdString(),
                        .engineCommand = engine.toStdString(),
                        .cores = "all",
                        .memory = "16",
                        .priority = "normal"};
    settings = resolve(wishes, {cores}).value();
    settings.engines.patience.stop = 30s;
    settings.timings = {.botGamePoll = 5ms,
                        .idlePoll = 10ms,
                        .firstRetry = 2ms,
                        .longestRetry = 20ms,
                        .rateLimit = 100ms,
                        .progress = 1h,
                        .farewell = 30s};
}

Rig::~Rig() {
    if (m_worker) {
        m_worker->stop();
        if (!end())
            qFatal("The worker did not stop");
    }
}

Worker& Rig::worker() {
    if (!m_worker) {
        m_worker.emplace(settings, [this](const events::Event& event) { m_events.push_back(event); });
        m_run.emplace(m_worker->run());
    }
    return *m_worker;
}

bool Rig::settles(const QString& id) {
    worker();
    return eventually([&] { return server.isSettled(id) || m_run->isReady(); }) && server.isSettled(id);
}

bool Rig::settles(const QJsonObject& job) {
    server.queue(job);
    return settles(job["work"]["id"].toString());
}

std::optional<Result<void, Stoppage>> Rig::end() {
    worker();
    if (!eventually([&] { return m_run->isReady(); }, 1min))
        return std::nullopt;
    return QCoro::waitFor(*m_run);
}

QList<int> Rig::scores(const QString& id) const {
    QList<int> found;
    for (const auto& row : server.analysis(id))
        found.push_back(QJsonValue(row)["score"]["cp"].toInt(-1));
    return found;
}

} // namespace shoal::fishnet
