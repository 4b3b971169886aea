#include "core/donation/donor.h"

#include "core/donation/lookout.h"
#include "core/fishnet/worker.h"

#include <QCoreApplication>
#include <QThread>

namespace shoal::donation {

/// One run of a worker. It ends only after its engines have.
class Donor::Shift : public QThread {
public:
    Shift(fishnet::Settings settings, fishnet::Allowance allowance, events::Sink sink, supply::ProgressSink progress)
        : m_settings(std::move(settings)),
          m_allowance(allowance),
          m_sink(std::move(sink)),
          m_progress(std::move(progress)) {
        setObjectName("fishnet");
        m_settings.cores = allowance.cores;
        m_inbox.moveToThread(this);
    }

    ~Shift() override {
        tell(&fishnet::Worker::stop);
        wait();
    }
    Q_DISABLE_COPY_MOVE(Shift)

    Duration length() const { return since(m_began); }
    /// Once the thread has finished.
    const std::optional<fishnet::Stoppage>& stoppage() const { return m_stoppage; }

    void tell(const std::function<void(fishnet::Worker&)>& order) {
        const auto obey = [this, order] {
            if (m_worker)
                order(*m_worker);
        };
        QMetaObject::invokeMethod(&m_inbox, obey, Qt::QueuedConnection);
    }

private:
    void run() override {
        fishnet::Worker worker(m_settings, m_sink, m_progress);
        worker.allow(m_allowance);
        m_worker = &worker;
        if (const auto end = QCoro::waitFor(worker.run()); !end)
            m_stoppage = end.error();
        m_worker = nullptr;
    }

    fishnet::Settings m_settings;
    fishnet::Allowance m_allowance;
    events::Sink m_sink;
    supply::ProgressSink m_progress;
    Instant m_began = Clock::now();
    std::optional<fishnet::Stoppage> m_stoppage;
    QObject m_inbox;
    /// Touched only on the shift's own thread.
    fishnet::Worker* m_worker = nullptr;
};

Donor::Donor(const QString& dataFolder, host::Computer computer)
    : m_computer(std::move(computer)), m_keeper(dataFolder) {}

Donor::~Donor() {
    blockSignals(true);
    m_lookout.reset();
    m_shift.reset();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall); // A job may have been delivered at the last moment.
}

void Donor::start(const fishnet::Settings& settings) {
    if (m_shift)
        return;
    m_worker.status = {};
    m_stoppage.reset();
    m_lookout = std::make_unique<Lookout>(m_computer, settings.cores, settings.courtesy);
    connect(m_lookout.get(), &Lookout::changed, this, &Donor::passOnAllowance);

    const auto hear = [this](const events::Event& event) {
        QMetaObject::invokeMethod(this, [this, event] { take(event); });
    };
    const auto hearProgress = [this](const std::optional<supply::Progress>& progress) {
        QMetaObject::invokeMethod(this, [this, progress] {
            if (progress)
                m_setback = progress->setback;
            if (!progress || m_setback.empty())
                m_download = progress;
            emit changed();
        });
    };
    m_shift = std::make_unique<Shift>(settings, m_lookout->allowance(), hear, hearProgress);
    connect(m_shift.get(), &QThread::finished, this, &Donor::endShift);
    m_shift->start();
}

void Donor::adjust(const fishnet::Settings& settings) {
    if (!m_shift)
        return;
    m_shift->tell([engines = settings.engines](fishnet::Worker& worker) { worker.setMemory(engines); });
    m_lookout->offer(settings.cores, settings.courtesy);
}

void Donor::finish() {
    if (m_shift)
        m_shift->tell(&fishnet::Worker::finish);
}

void Donor::stop() {
    if (m_shift)
        m_shift->tell(&fishnet::Worker::stop);
}

std::optional<fishnet::Rest> Donor::rest() const {
    if (!m_lookout)
        return std::nullopt;
    // That is the one reason that the worker knows first.
    const bool hasHadItsGames = m_worker.status.rest == fishnet::Rest::EnoughGames;
    return !m_lookout->allowance().rest && hasHadItsGames ? m_worker.status.rest : m_lookout->allowance().rest;
}

Duration Donor::timeAtWork() const {
    return m_earlierShifts + (m_shift ? m_shift->length() : 0ms);
}

void Donor::take(const events::Event& event) {
    const Duration now = timeAtWork();
    const auto apply = [&](const auto& body) {
        if constexpr (requires { m_worker.apply({}, body, {}); })
            m_worker.apply(event.envelope.gameId, body, now);
    };
    std::visit(apply, event.body);
    if (std::holds_alternative<events::JobEnded>(event.body))
        m_keeper.record(m_worker.recent.constFirst(), m_worker.jobs, now, QDate::currentDate());
    allowSleepOnceIdle();
    emit told(event);
    emit changed();
}

void Donor::passOnAllowance() {
    m_shift->tell([allowance = m_lookout->allowance()](fishnet::Worker& worker) { worker.allow(allowance); });
    allowSleepOnceIdle();
    emit changed();
}

void Donor::allowSleepOnceIdle() {
    // A running worker says that it rests only when no request for a job is under way.
    const events::WorkerStatus& status = m_worker.status;
    const bool mayGetJob = status.phase == events::WorkerPhase::Running && !status.rest;
    if (rest() == fishnet::Rest::Sleep && !mayGetJob && m_worker.jobs.empty())
        m_lookout->allowSleep();
}

void Donor::endShift() {
    if (!m_shift)
        return;
    m_earlierShifts = timeAtWork();
    m_stoppage = m_shift->stoppage();
    m_setback.clear();
    m_lookout.reset();
    m_shift.reset();
    emit changed();
    emit ended();
}

} // namespace shoal::donation
