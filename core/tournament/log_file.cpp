#include "core/tournament/log_file.h"

#include "core/base/format.h"
#include "core/base/log.h"

#include <QDateTime>
#include <QFile>

#include <zlib.h>

namespace shoal::tournament {

Result<> LogFile::open(const setup::LogSettings& settings, bool isResumed) {
    const QString path =
        settings.file.path + (settings.isCompressed && !settings.file.path.endsWith(".gz") ? ".gz" : "");
    // To zlib, `T` is no compression and `e` keeps the file from the engines.
    const std::string mode =
        fmt::format("{}e{}", settings.file.appends || isResumed ? 'a' : 'w', settings.isCompressed ? "" : "T");
    gzFile file = gzopen(QFile::encodeName(path).constData(), mode.c_str());
    if (!file)
        return fail("cannot write {}: {}", path, qt_error_string());
    m_settings = settings;
    m_file.reset(file, gzclose);
    return {};
}

void LogFile::write(const LogLine& line) {
    constexpr std::array labels{"TRACE", "INFO", "WARN", "ERR", "FATAL"};
    if (!m_file || (line.level && line.level < m_settings.level))
        return;
    const QTime time = QDateTime::fromMSecsSinceEpoch(line.time.time_since_epoch().count()).time();
    const std::string text =
        fmt::format("[{:<6}] [{}] {}\n", line.level ? labels[static_cast<std::size_t>(*line.level)] : "Engine",
                    time.toString("HH:mm:ss.zzz"), printable(line.text));
    m_hasNewLines = gzputs(m_file.get(), text.c_str()) >= 0;
    if (!m_hasNewLines) {
        log::warning("The log ends here, as it cannot be written: {}.", qt_error_string());
        m_file.reset();
    }
}

void LogFile::flush() {
    if (m_settings.isRealtime && std::exchange(m_hasNewLines, false))
        gzflush(m_file.get(), Z_SYNC_FLUSH);
}

} // namespace shoal::tournament
