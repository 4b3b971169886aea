#include "core/uci/process.h"

#include "core/base/format.h"
#include "core/base/log.h"
#include "core/base/text.h"

#include <QProcess>

#include <csignal>

namespace shoal::uci {
namespace {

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

} // namespace

Process::Process(const Command& command, Reader reader)
    : m_reader(std::move(reader)),
      m_process(std::make_unique<QProcess>()),
      m_lifeline(*m_process, command.isBackground) {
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

void Process::flush() {
    m_process->waitForBytesWritten(0);
}

void Process::readNow() {
    m_process->waitForReadyRead(0);
}

std::vector<std::string> Process::lastWords() const {
    std::vector<std::string> lines;
    for (std::size_t line = m_linesRead - std::min(m_linesRead, m_lastWords.size()); line < m_linesRead; ++line)
        lines.push_back(repairedUtf8(m_lastWords[line % m_lastWords.size()]));
    return lines;
}

void Process::kill(Fault::Kind kind, std::string what) {
    if (!isAlive())
        return;
    m_fault = Fault{kind, std::move(what), lastWords()};
    m_lifeline.cut();
    m_process->kill();
    m_reader.noteFault();
}

void Process::readOutput() {
    const Instant now = Clock::now();
    const QByteArray bytes = m_process->readAll();
    if (!isAlive())
        return;
    if (now - m_thisSecond.start >= 1s)
        m_thisSecond = {.start = now};
    m_thisSecond.bytes += bytes.size();

    m_unfinishedLine.append(bytes.constData(), bytes.size());
    std::string_view rest = m_unfinishedLine;
    while (contains(rest, '\n'))
        takeLine(takeUntil(rest, '\n'), now);
    m_unfinishedLine.erase(0, m_unfinishedLine.size() - rest.size());

    if (m_unfinishedLine.size() > maxLineBytes) {
        takeLine(m_unfinishedLine, now);
        kill(Fault::Kind::Flooded, "flooded its output with an endless line");
    } else if (m_thisSecond.lines > maxLinesPerSecond || m_thisSecond.bytes > maxBytesPerSecond) {
        kill(Fault::Kind::Flooded, "flooded its output");
    }
}

void Process::takeLine(std::string_view line, Instant read) {
    ++m_thisSecond.lines;
    line = trimmed(line);
    if (line.empty() || !isAlive())
        return;
    log::traffic("{} >> {}", m_process->processId(), line);
    m_lastWords[m_linesRead++ % m_lastWords.size()] = line.substr(0, lastWordBytes);
    if (QByteArrayView(line).isValidUtf8())
        m_reader.take(line, read);
    else
        m_reader.take(repairedUtf8(line), read);
}

void Process::onFinished() {
    readOutput();
    takeLine(m_unfinishedLine, Clock::now());
    kill(Fault::Kind::Exited, describeExit(m_process->exitCode(), m_process->exitStatus() == QProcess::CrashExit));
}

} // namespace shoal::uci
