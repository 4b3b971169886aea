#pragma once

#include "core/base/condition.h"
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
    /// On a thread that has nothing else to do, a wait may hold up the event loop for so long. That is far cheaper.
    Duration blocking{};
};

/// One engine process, spoken to in UCI. Await one call at a time, and all of them before destroying it.
class Engine {
public:
    template <typename T = void>
    using Reply = QCoro::Task<Result<T, Fault>>;
    /// Hears each line of a search as it is read, with what it says if it is an `info`.
    using Listener = std::function<void(std::string_view line, const Info* info)>;

    explicit Engine(const Command& command, Patience patience = {}, Tap tap = {});

    /// Asks for the name and options: first of all, and again if a command has changed the options.
    Reply<> identify();
    const Identity& identity() const { return m_identity; }
    bool isAlive() const { return m_process.isAlive(); }
    const std::optional<Fault>& fault() const { return m_process.fault(); }
    std::vector<std::string> lastWords() const { return m_process.lastWords(); }

    /// Sends a value unless the engine has it already. Fails if it lacks the option or would ignore the value.
    Result<> set(std::string_view name, std::string_view value);
    /// Sets `Threads` first, since engines spread the hash over the threads they have. Gives the failures.
    std::vector<Error> set(std::vector<Setting> settings);
    /// Each option is sent again when it is next set.
    void forgetValues() { m_values.clear(); }

    void newGame() { send("ucinewgame"); }
    void setPosition(std::string_view fen, std::span<const std::string> moves);
    /// A command of the engine's own dialect. `sync()` gives what it prints.
    void send(std::string_view command);
    /// The same, but it goes out together with the next command.
    void stage(std::string_view command) { m_process.stage(command); }

    /// Waits until the engine has carried out all that was sent, and gives what it has printed since the last search.
    Reply<std::vector<std::string>> sync() { return sync(m_patience.ready); }
    Reply<std::vector<std::string>> sync(Duration patience);

    /// A whole search, within the engine's patience.
    Reply<Verdict> search(Limits limits);
    /// Ends a running search early.
    void stop();

    /// For those who keep the time themselves: starts a search, which goes on without being awaited.
    void go(const Limits& limits, Listener listener = {});
    void ponderHit();
    void stopListening() { m_listener = {}; }
    /// Ends when the search does, when the engine fails, or at the deadline.
    QCoro::Task<> awaitMove(Instant deadline);
    /// Asks for a sign of life, which an engine owes even while it searches.
    void ping();
    /// Since the search last said anything of its own.
    int pingsInSilence() const { return m_pingsInSilence; }
    bool isSearching() const { return m_isSearching && isAlive(); }
    bool hasMoved() const { return !m_isSearching; }
    const Verdict& verdict() const { return m_verdict; }
    /// When `go` or `ponderhit` was written, and when the latest line was read: after a search, its `bestmove`.
    Instant searchStart() const { return m_searchStart; }
    Instant lastHeard() const { return m_lastHeard; }

    /// Asks the engine to end, so that it can write its files, and kills it if that takes longer.
    void dismiss(Duration patience);
    QCoro::Task<> awaitEnd();
    /// Ends the process, and so any call that is being awaited.
    void kill(std::string why = "was stopped") { m_process.kill(Fault::Kind::Stalled, std::move(why)); }

private:
    void take(std::string_view line, Instant read);
    void takeThought(std::string_view line);
    void startClock(std::string_view command);
    /// Until what is owed, a line with that word, has come, the engine has failed, or the deadline.
    QCoro::Task<> awaitLine(std::string_view word, bool (Engine::*isOwed)() const, Instant deadline);
    bool owesPong() const { return m_pingsOwed > 0 && isAlive(); }
    /// Kills the engine if it is alive, for not sending that in time.
    tl::unexpected<Fault> missing(std::string_view awaited);

    Patience m_patience;
    Condition m_changed;
    Identity m_identity;
    std::map<std::string, std::string> m_values;

    bool m_isIdentifying = false;
    int m_pingsOwed = 0;
    int m_pingsInSilence = 0;
    std::vector<std::string> m_printed;
    std::size_t m_printedBytes = 0;

    bool m_isSearching = false;
    Listener m_listener;
    Verdict m_verdict;
    Instant m_searchStart;
    Instant m_lastHeard;
    QTimer m_stopTimer;
    QTimer m_quitTimer;

    Process m_process;
};

} // namespace shoal::uci
