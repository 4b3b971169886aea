#include "core/studio/viewer.h"

#include "core/base/event_thread.h"
#include "core/studio/showing.h"

#include <mutex>

namespace shoal::studio {

/// The part of the viewer that lives on its thread.
class Viewer::Backstage {
public:
    explicit Backstage(Viewer& viewer) : m_viewer(&viewer) {}
    ~Backstage() {
        m_thread.post([this] { quit(); });
    }
    Q_DISABLE_COPY_MOVE(Backstage)

    /// These two are for the window's thread.
    void postOpen(const QStringList& sources) {
        m_thread.post([this, sources] { open(sources); });
    }

    void post(std::function<void(Showing&)> action) {
        m_thread.post([this, action = std::move(action)] { action(showing()); });
    }

    void open(const QStringList& sources) {
        retire();
        m_showing = std::make_unique<Showing>(sources, std::bind_front(&Backstage::show, this, ++m_count));
    }

    Showing& showing() {
        if (!m_showing)
            m_showing = std::make_unique<Showing>(QStringList(), std::bind_front(&Backstage::show, this, m_count));
        return *m_showing;
    }

    int count() const { return m_count; }

private:
    QCoro::Task<> quit() {
        retire();
        co_await closing().join();
        m_thread.quit();
    }

    static QCoro::Task<> close(std::unique_ptr<Showing> showing) {
        co_await showing->close();
        showing.reset();
    }

    void retire() {
        if (m_showing)
            closing().add(close(std::move(m_showing)));
    }

    /// Made on first use, so that it belongs to this thread.
    TaskGroup& closing() { return m_closing ? *m_closing : m_closing.emplace(); }

    /// A window that is busy gets only the latest frame.
    void show(int showing, Frame frame) {
        frame.showing = showing;
        const std::scoped_lock lock(m_mutex);
        if (!std::exchange(m_latest, std::move(frame)))
            QMetaObject::invokeMethod(m_viewer, [this] { handOver(); });
    }

    void handOver() {
        std::unique_lock lock(m_mutex);
        std::optional<Frame> frame = std::exchange(m_latest, std::nullopt);
        lock.unlock();
        if (frame) {
            m_viewer->m_frame = std::move(*frame);
            emit m_viewer->changed();
        }
    }

    Viewer* m_viewer;
    std::unique_ptr<Showing> m_showing;
    int m_count = 0;
    std::optional<TaskGroup> m_closing;
    std::mutex m_mutex;
    std::optional<Frame> m_latest;
    EventThread m_thread{"Viewer"};
};

Viewer::Viewer() : m_backstage(std::make_unique<Backstage>(*this)) {}

Viewer::~Viewer() = default;

void Viewer::open(const QStringList& sources) {
    m_backstage->postOpen(sources);
}

void Viewer::watch(const QStringList& sources) {
    m_backstage->post([&backstage = *m_backstage, sources](Showing& showing) {
        if (!showing.isListening())
            return backstage.open(sources);
        for (const QString& source : sources)
            showing.add(source);
    });
}

void Viewer::add(const QString& source) {
    m_backstage->post([source](Showing& showing) { showing.add(source); });
}

void Viewer::followLive(const QString& recording) {
    m_backstage->post([&backstage = *m_backstage, recording](Showing& showing) {
        if (showing.hasNetworkInput() || showing.isReading(recording))
            return showing.follow(recording);
        backstage.open({});
        backstage.showing().follow(recording);
    });
    goLive();
}

void Viewer::listen(const QString& address) {
    m_backstage->post([address](Showing& showing) { showing.listen(address); });
}

void Viewer::remove(int input) {
    m_backstage->post([input](Showing& showing) { showing.remove(input); });
}

void Viewer::play() {
    control(&feed::Player::play);
}

void Viewer::pause() {
    control(&feed::Player::pause);
}

void Viewer::goLive() {
    control(&feed::Player::goLive);
}

void Viewer::setSpeed(double speed) {
    control([speed](feed::Player& player) { player.setSpeed(speed); });
}

void Viewer::seek(Duration moment) {
    const int ticket = ++m_seeks;
    // Scrubbing asks for more seeks than there is time for, and only the last matters.
    control([this, ticket, moment](feed::Player& player) {
        if (ticket == m_seeks)
            player.seek(moment);
    });
}

void Viewer::step(int moves) {
    control([moves](feed::Player& player) { player.step(moves); });
}

void Viewer::control(std::function<void(feed::Player&)> action) {
    m_backstage->post([action = std::move(action)](Showing& showing) { showing.control(action); });
}

void Viewer::readGame(state::GameId game) {
    const auto answer = [this, game, showing = m_frame.showing](const Result<Shared<state::Game>>& whole) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (showing == m_frame.showing)
                emit gameRead(game, whole);
        });
    };
    m_backstage->post([&backstage = *m_backstage, game, answer, count = m_frame.showing](Showing& showing) {
        if (count == backstage.count())
            showing.readGame(game, answer);
    });
}

void Viewer::save(const QString& path) {
    const auto answer = [this, path](const Result<>& result) {
        QMetaObject::invokeMethod(this, [=, this] { emit saved(path, result); });
    };
    m_backstage->post([path, answer](Showing& showing) { showing.save(path, answer); });
}

} // namespace shoal::studio
