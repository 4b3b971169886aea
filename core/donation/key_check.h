#pragma once

#include "core/base/task_group.h"
#include "core/fishnet/settings.h"

namespace shoal::fishnet {
class Server;
}

namespace shoal::donation {

/// Asks a server whether it knows a key.
class KeyCheck : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Checking,
        Accepted,
        /// By the server, or because the key or the server's address is malformed.
        Refused,
        /// The server did not say, so the key may well be good.
        Unknown,
    };

    KeyCheck() = default;
    /// Gives up the request, and runs the event loop until it has ended.
    ~KeyCheck() override;

    /// Uses the wishes' endpoint, key and CA file. The answer to an earlier check no longer counts.
    void start(const fishnet::Wishes& wishes);
    void reset();

    State state() const { return m_state; }
    /// The cause and the fix, when refused or unknown.
    const std::string& problem() const { return m_problem; }

signals:
    void changed();

private:
    QCoro::Task<> ask(fishnet::Settings settings);
    void giveUp();
    void conclude(State state, std::string problem = {});

    State m_state = State::Idle;
    std::string m_problem;
    /// That of the check which counts.
    fishnet::Server* m_server = nullptr;
    TaskGroup m_tasks;
};

} // namespace shoal::donation
