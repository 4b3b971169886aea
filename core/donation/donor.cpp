#include "core/donation/donor.h"

#include "core/fishnet/worker.h"

#include <QThread>

namespace shoal::donation {

/// One run of a worker. Engines die with the thread that started them, so it ends only after they have.
class Donor::Shift : public QThread {
public:
    Shift(fishnet::Settings settings, events::Sink sink) : m_settings(std::move(settings)), m_sink(std::move(sink)) {
        setObjectName("fishnet");
        m_inbox.moveToThread(this);
    }

    ~Shift() override {
        tell(&fishnet::Worker::stop);
        wait();
    }
    Q_DISABLE_COPY_MOVE(Shift)

    Duration length() const { return since(m_began); }

    void tell(void (fishnet::Worker::*order)()) {
        const auto obey = [this, order] {
            if (m_worker)
                std::invoke(order, *m_worker);
        };
        QMetaObject::invokeMethod(&m_inbox, obey, Qt::QueuedConnection);
    }

private:
    void run() override {
        fishnet::Worker worker(m_settings, m_sink);
        m_worker = &worker;
        std::ignore = QCoro::waitFor(worker.run()); // A stoppage has been told as an event too.
        m_worker = nullptr;
    }

    fishnet::Settings m_settings;
    events::Sink m_sink;
    Instant m_began = Clock::now();
    QObject m_inbox;
    /// Touched only on the shift's own thread.
    fishnet::Worker* m_worker = nullptr;
};

Donor::Donor() = default;
Donor::~Donor() = default;

void Donor::start(const fishnet::Settings& settings) {
    if (m_shift)
        return;
    m_worker.status = {};
    m_shift = std::make_unique<Shift>(settings, [this](const events::Event& event) {
        QMetaObject::invokeMethod(this, [this, event] { take(event); });
    });
    connect(m_shift.get(), &QThread::finished, this, &Donor::endShift);
    m_shift->start();
}

void Donor::finish() {
    if (m_shift)
        m_shift->tell(&fishnet::Worker::finish);
}

void Donor::stop() {
    if (m_shift)
        m_shift->tell(&fishnet::Worker::stop);
}

void Donor::take(const events::Event& event) {
    const auto apply = [&](const auto& body) {
        if constexpr (requires { m_worker.apply({}, body, {}); })
            m_worker.apply(event.envelope.gameId, body, timeAtWork());
    };
    std::visit(apply, event.body);
    emit changed();
}

Duration Donor::timeAtWork() const {
    return m_earlierShifts + (m_shift ? m_shift->length() : 0ms);
}

void Donor::endShift() {
    m_earlierShifts = timeAtWork();
    m_shift.reset();
    emit changed();
}

} // namespace shoal::donation
