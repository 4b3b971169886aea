#pragma once

#include "core/uci/option.h"
#include "core/uci/process.h"
#include "core/uci/search.h"

#include <QTimer>

#include <map>
#include <span>

namespace shoal::uci {

/// How long an engine may keep Shoal waiting before it counts as stalled.
struct Patience {
    Duration handshake = 20s;
    /// Long, because setting a large hash or loading a network comes before `readyok`.
    Duration ready = 60s;
    /// Past a search's own time, counted from the engine's latest line: a slow engine that talks may go on.
    Duration silence = 15s;
    /// Past a search's own time, however much the engine talks.
    Duration overtime = 120s;
    Duration stop = 2s;
};

/// One engine process, spoken to in UCI. Await one call at a time, and all of them before destroying it.
class Engine {
public:
    template <typename T = void>
    using Reply = QCoro::Task<Result<T, Fault>>;

    explicit Engine(const Command& command, Patience patience = {});

    /// Asks for the name and options: first of all, and again if a command has changed the options.
    Reply<> identify();
    const Identity& identity() const { return m_identity; }
    bool isAlive() const { return m_process.isAlive(); }

    /// Sends a value unless the engine has it already. Fails if it lacks the option or would ignore the value.
    Result<> set(std::string_view name, std::string_view value);
    /// Sets `Threads` first, since engines spread the hash over the threads they have. Gives the failures.
    std::vector<Error> set(std::vector<Setting> settings);

    void newGame() { m_process.send("ucinewgame"); }
    void setPosition(std::string_view fen, std::span<const std::string> moves);
    /// A command of the engine's own dialect. `sync()` gives what it prints.
    void send(std::string command) { m_process.send(std::move(command)); }

    /// Waits until the engine has carried out all that was sent, and gives what it printed meanwhile.
    Reply<std::vector<std::string>> sync();

    Reply<Verdict> search(Limits limits);
    /// Ends a running search early.
    void stop();
    /// Ends the process, and so any call that is being awaited.
    void kill() { m_process.kill(Fault::Kind::Stalled, "was stopped"); }

private:
    Process m_process;
    Patience m_patience;
    Identity m_identity;
    std::map<std::string, std::string> m_values;
    bool m_searching = false;
    QTimer m_stopTimer;
};

} // namespace shoal::uci
