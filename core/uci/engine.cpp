#include "core/uci/engine.h"

#include "core/base/text.h"

namespace shoal::uci {
namespace {

/// A search that a limit ends often gives a line of a move or two, of which it had the rest before. That rest is legal,
/// but does not lead to a mate that was found since.
bool isCutShort(const Info& info, const std::optional<Info>& before, std::string_view fullLine) {
    const auto isMate = [](const Info& each) {
        return each.score && std::holds_alternative<chess::MateIn>(*each.score);
    };
    return before && fullLine.starts_with(info.pv + ' ') &&
           (info.score == before->score || !(isMate(info) || isMate(*before)));
}

} // namespace

Engine::Engine(const Command& command, Patience patience, Tap tap)
    : m_patience(patience),
      m_process(command,
                {.take = [this](std::string_view line, Instant read) { take(line, read); },
                 .noteFault = [this] { m_changed.notify(); }},
                std::move(tap)) {
    m_stopTimer.setSingleShot(true);
    m_stopTimer.callOnTimeout([this] { kill("did not stop when told to"); });
    m_quitTimer.callOnTimeout([this] { kill("did not quit when told to"); });
}

void Engine::send(std::string_view command) {
    stage(command);
    m_process.flush();
}

void Engine::take(std::string_view line, Instant read) {
    constexpr std::size_t maxOptions = 4096;
    constexpr std::size_t maxPrintedBytes = 16 << 20;
    if (m_isSearching)
        m_lastHeard = read;
    if (m_pingsOwed > 0 && line == "readyok") {
        if (--m_pingsOwed == 0)
            m_changed.notify();
    } else if (m_isSearching) {
        takeThought(line);
    } else if (m_isIdentifying && line == "uciok") {
        m_isIdentifying = false;
        m_changed.notify();
    } else if (m_isIdentifying) {
        m_identity.read(line);
        if (m_identity.options.size() > maxOptions)
            m_process.kill(Fault::Kind::Flooded, "flooded its output with options");
    } else if (m_printedBytes < maxPrintedBytes) {
        m_printedBytes += sizeof(std::string) + m_printed.emplace_back(line).size();
    }
}

void Engine::takeThought(std::string_view line) {
    m_pingsInSilence = 0;
    std::optional<Info> info = parseInfo(line);
    if (!info && m_verdict.takeMove(line)) {
        m_isSearching = false;
        m_stopTimer.stop();
        return m_changed.notify();
    }
    if (m_listener)
        m_listener(line, info ? &*info : nullptr);
    if (info)
        m_verdict.take(std::move(*info));
}

tl::unexpected<Fault> Engine::missing(std::string_view awaited) {
    kill(fmt::format("did not send {} in time", awaited));
    return tl::unexpected<Fault>(*fault());
}

Engine::Reply<> Engine::identify() {
    m_identity = {};
    m_values.erase("UCI_Variant"); // Fairy-Stockfish returns to chess.
    m_isIdentifying = true;
    send("uci");
    co_await m_changed.until([this] { return !m_isIdentifying || !isAlive(); }, after(m_patience.handshake));
    m_printed.clear();
    if (m_isIdentifying)
        co_return missing("uciok");
    co_return Result<void, Fault>();
}

Result<> Engine::set(std::string_view name, std::string_view value) {
    const Option* option = m_identity.find(name);
    if (!option)
        return fail("the engine has no option {}", excerpt(name));
    const auto spelled = option->spell(value);
    if (!spelled)
        return failureOf(spelled);
    if (std::holds_alternative<Option::Button>(option->type))
        send(fmt::format("setoption name {}", option->name));
    else if (std::exchange(m_values[option->name], *spelled) != *spelled)
        send(fmt::format("setoption name {} value {}", option->name, *spelled));
    return {};
}

std::vector<Error> Engine::set(std::vector<Setting> settings) {
    std::ranges::stable_partition(settings, isNamed("Threads"));
    std::vector<Error> failures;
    for (const Setting& setting : settings) {
        if (const auto done = set(setting.name, setting.value); !done)
            failures.push_back(done.error());
    }
    return failures;
}

void Engine::setPosition(std::string_view fen, std::span<const std::string> moves) {
    stage(fmt::format("position fen {}{}{}", fen, moves.empty() ? "" : " moves ", joined(moves, " ")));
}

void Engine::ping() {
    ++m_pingsOwed;
    ++m_pingsInSilence;
    send("isready");
}

Engine::Reply<std::vector<std::string>> Engine::sync(Duration patience) {
    ping();
    co_await awaitLine("readyok", &Engine::owesPong, after(patience));
    if (m_pingsOwed > 0)
        co_return missing("readyok");
    m_printedBytes = 0;
    co_return Result<std::vector<std::string>, Fault>(std::exchange(m_printed, {}));
}

void Engine::go(const Limits& limits, Listener listener) {
    m_process.readUntil("", {}); // A stray line must not pass for an answer.
    m_printed.clear();
    m_printedBytes = 0;
    m_pingsInSilence = 0;
    m_verdict = {};
    m_listener = std::move(listener);
    m_isSearching = true;
    startClock(limits.goCommand());
}

void Engine::ponderHit() {
    startClock("ponderhit");
}

void Engine::startClock(std::string_view command) {
    stage(command);
    // Not after the write, by when the engine may have had this thread's processor for a while.
    m_searchStart = m_lastHeard = Clock::now();
    m_process.flush();
}

QCoro::Task<> Engine::awaitMove(Instant deadline) {
    return awaitLine("bestmove", &Engine::isSearching, deadline);
}

QCoro::Task<> Engine::awaitLine(std::string_view word, bool (Engine::*isOwed)() const, Instant deadline) {
    while ((this->*isOwed)()) {
        const Instant now = Clock::now();
        const bool blocks = m_patience.blocking > 0ms && m_process.canBeRead();
        // If it was this thread that missed the deadline, the line is waiting to be read.
        if (blocks || now >= deadline)
            m_process.readUntil(word, std::min(deadline, now + m_patience.blocking));
        if (now >= deadline || !(this->*isOwed)())
            break;
        co_await m_changed.wait(blocks ? now : deadline);
    }
}

Engine::Reply<Verdict> Engine::search(Limits limits) {
    std::string fullLine;
    go(limits, [this, &fullLine](std::string_view, const Info* info) {
        if (info && m_verdict.prefers(*info) && !isCutShort(*info, m_verdict.line, fullLine))
            fullLine = info->pv;
    });
    const Instant due = after(limits.moveTime.value_or(0ms));
    // Time in which Shoal itself did not run, as in a paused container, is not held against the engine.
    Duration overslept{};
    const auto deadline = [&] {
        return std::min(std::max(due, m_lastHeard) + m_patience.silence, due + m_patience.overtime) + overslept;
    };
    while (isSearching() && Clock::now() < deadline()) {
        const Instant look = std::min(deadline(), after(m_patience.silence / 8));
        co_await awaitMove(look);
        if (const Duration late = since(look); late > m_patience.silence / 8)
            overslept += late;
    }
    if (!hasMoved())
        co_return missing("bestmove");
    if (m_verdict.line)
        m_verdict.line->pv = std::move(fullLine);
    co_return Result<Verdict, Fault>(std::move(m_verdict));
}

void Engine::stop() {
    if (!isSearching() || m_stopTimer.isActive())
        return;
    send("stop");
    m_stopTimer.start(m_patience.stop);
}

void Engine::dismiss(Duration patience) {
    if (m_quitTimer.isActive())
        return;
    stage("stop");
    send("quit");
    m_quitTimer.start(patience);
}

QCoro::Task<> Engine::awaitEnd() {
    co_await m_changed.until([this] { return !isAlive(); });
}

} // namespace shoal::uci
