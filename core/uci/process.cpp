#include "core/uci/process.h"

#include "core/base/format.h"
#include "core/base/log.h"
#include "core/base/text.h"

#include <QProcess>

#include <csignal>

namespace shoal::uci {
namespace {

constexpr std::size_t lastWordsKept = 12;
constexpr std::size_t lastWordBytes = 400;

std::string describeExit(int code, bool signalled) {
    constexpr int shellSignalBase = 128;
    if (!signalled && code <= shellSignalBase)
        return fmt::format("exited with status {}", code);
    const int number = signalled ? code : code - shellSignalBase;
    switch (number) {
    case SIGILL: return "died of an illegal instruction, so it was built for another processor";
    case SIGSEGV: return "died of a segmentation fault";
    case SIGKILL: return "was killed, perhaps for lack of memory";
    default: return fmt::format("died of signal {}", number);
    }
}

std::size_t footprint(const std::string& line) {
    return sizeof(std::string) + line.size();
}

} // namespace

Process::Process(const Command& command) : m_process(std::make_unique<QProcess>()), m_lifeline(*m_process) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("FAIRY_STOCKFISH_VARIANT_PATH"); // Its variants would pass for built-in ones.
    m_process->setProcessEnvironment(environment);
    m_process->setProcessChannelMode(QProcess::MergedChannels);
    m_process->setWorkingDirectory(command.directory);

    QObject::connect(m_process.get(), &QProcess::readyRead, [this] { readOutput(); });
    QObject::connect(m_process.get(), &QProcess::finished, [this] { onFinished(); });
    QObject::connect(m_process.get(), &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            kill(Fault::Kind::NotStarted, fmt::format("cannot be started ({})", m_process->errorString()));
    });
    m_process->start(command.program, command.arguments);
}

Process::~Process() {
    m_process->disconnect();
    m_lifeline.cut();
    m_process->kill();
    m_process->waitForFinished();
}

void Process::send(std::string line) {
    if (!isAlive())
        return;
    std::ranges::replace_if(line, isControl, ' ');
    log::traffic("{} << {}", m_process->processId(), line);
    line += '\n';
    m_thisSecond = {};
    m_process->write(line.data(), std::ssize(line));
}

QCoro::Task<Result<std::string, Fault>> Process::readLine(Instant deadline, std::string_view awaited) {
    if (auto line = co_await m_lines.next(deadline)) {
        m_unreadBytes -= footprint(*line);
        co_return Result<std::string, Fault>(std::move(*line));
    }
    kill(Fault::Kind::Stalled, fmt::format("did not send {} in time", awaited));
    co_return tl::unexpected<Fault>(m_fault.value_or(Fault{}));
}

void Process::kill(Fault::Kind kind, std::string what) {
    if (!isAlive())
        return;
    m_fault = Fault{kind, std::move(what), {m_lastWords.begin(), m_lastWords.end()}};
    m_lifeline.cut();
    m_process->kill();
    if (kind != Fault::Kind::Exited)
        m_lines.clear();
    m_lines.close();
}

void Process::readOutput() {
    const QByteArray bytes = m_process->readAll();
    if (!isAlive())
        return;
    if (const Instant now = Clock::now(); now - m_thisSecond.start >= 1s)
        m_thisSecond = {.start = now};
    m_thisSecond.bytes += bytes.size();

    m_unfinishedLine.append(bytes.constData(), bytes.size());
    std::string_view rest = m_unfinishedLine;
    while (contains(rest, '\n'))
        takeLine(takeUntil(rest, '\n'));
    m_unfinishedLine.erase(0, m_unfinishedLine.size() - rest.size());

    if (m_unfinishedLine.size() > maxLineBytes) {
        takeLine(m_unfinishedLine);
        kill(Fault::Kind::Flooded, "flooded its output with an endless line");
    } else if (m_thisSecond.lines > maxLinesPerSecond || m_thisSecond.bytes > maxBytesPerSecond ||
               m_unreadBytes > maxUnreadBytes) {
        kill(Fault::Kind::Flooded, "flooded its output");
    }
}

void Process::takeLine(std::string_view line) {
    ++m_thisSecond.lines;
    line = trimmed(line);
    if (line.empty())
        return;
    log::traffic("{} >> {}", m_process->processId(), line);
    if (m_lastWords.size() == lastWordsKept)
        m_lastWords.pop_front();
    m_lastWords.emplace_back(line.substr(0, lastWordBytes));
    std::string text = repairedUtf8(line);
    m_unreadBytes += footprint(text);
    m_lines.post(std::move(text));
}

void Process::onFinished() {
    readOutput();
    if (isAlive())
        takeLine(m_unfinishedLine);
    kill(Fault::Kind::Exited, describeExit(m_process->exitCode(), m_process->exitStatus() == QProcess::CrashExit));
}

} // namespace shoal::uci
