#include "core/uci/engine.h"

#include "core/base/text.h"

#include <QScopeGuard>

namespace shoal::uci {

Engine::Engine(const Command& command, Patience patience) : m_process(command), m_patience(patience) {
    m_stopTimer.setSingleShot(true);
    m_stopTimer.callOnTimeout([this] { m_process.kill(Fault::Kind::Stalled, "did not stop when told to"); });
}

Engine::Reply<> Engine::identify() {
    constexpr std::size_t maxOptions = 4096;
    m_identity = {};
    m_values.erase("UCI_Variant"); // Fairy-Stockfish returns to chess.
    m_process.send("uci");
    for (const Instant deadline = after(m_patience.handshake);;) {
        const auto line = co_await m_process.readLine(deadline, "uciok");
        if (!line)
            co_return failureOf(line);
        if (*line == "uciok")
            co_return Result<void, Fault>();
        m_identity.read(*line);
        if (m_identity.options.size() > maxOptions)
            m_process.kill(Fault::Kind::Flooded, "flooded its output with options");
    }
}

Result<> Engine::set(std::string_view name, std::string_view value) {
    const Option* option = m_identity.find(name);
    if (!option)
        return fail("the engine has no option {}", excerpt(name));
    const auto spelled = option->spell(value);
    if (!spelled)
        return failureOf(spelled);
    if (std::holds_alternative<Option::Button>(option->type))
        m_process.send(fmt::format("setoption name {}", option->name));
    else if (std::exchange(m_values[option->name], *spelled) != *spelled)
        m_process.send(fmt::format("setoption name {} value {}", option->name, *spelled));
    return {};
}

std::vector<Error> Engine::set(std::vector<Setting> settings) {
    std::ranges::stable_partition(settings,
                                  [](const Setting& each) { return equalIgnoringCase(each.name, "Threads"); });
    std::vector<Error> failures;
    for (const Setting& setting : settings) {
        if (const auto done = set(setting.name, setting.value); !done)
            failures.push_back(done.error());
    }
    return failures;
}

void Engine::setPosition(std::string_view fen, std::span<const std::string> moves) {
    m_process.send(fmt::format("position fen {}{}{}", fen, moves.empty() ? "" : " moves ", joined(moves, " ")));
}

Engine::Reply<std::vector<std::string>> Engine::sync() {
    constexpr std::size_t maxLines = 10'000;
    std::vector<std::string> lines;
    m_process.send("isready");
    for (const Instant deadline = after(m_patience.ready);;) {
        auto line = co_await m_process.readLine(deadline, "readyok");
        if (!line)
            co_return failureOf(line);
        if (*line == "readyok")
            co_return Result<std::vector<std::string>, Fault>(std::move(lines));
        if (lines.size() < maxLines)
            lines.push_back(std::move(*line));
    }
}

Engine::Reply<Verdict> Engine::search(Limits limits) {
    m_searching = true;
    const auto whenOver = qScopeGuard([this] {
        m_searching = false;
        m_stopTimer.stop();
    });
    m_process.send(limits.goCommand());
    const Instant due = after(limits.moveTime.value_or(0ms));
    for (Verdict verdict;;) {
        const Instant deadline = std::min(std::max(due, Clock::now()) + m_patience.silence, due + m_patience.overtime);
        const auto line = co_await m_process.readLine(deadline, "bestmove");
        if (!line)
            co_return failureOf(line);
        if (verdict.read(*line))
            co_return Result<Verdict, Fault>(std::move(verdict));
    }
}

void Engine::stop() {
    if (!m_searching || m_stopTimer.isActive())
        return;
    m_process.send("stop");
    m_stopTimer.start(m_patience.stop);
}

} // namespace shoal::uci
