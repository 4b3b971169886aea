#pragma once

#include "core/tournament/venue.h"

struct gzFile_s;

namespace shoal::tournament {

/// The file of `-log`. Without one, nothing is written.
class LogFile {
public:
    using Level = setup::LogSettings::Level;

    /// A resumed run appends, whatever the settings say.
    Result<> open(const setup::LogSettings& settings, bool isResumed);

    void write(const LogLine& line);
    void write(Level level, std::string text) { write({level, events::timestampNow(), std::move(text)}); }
    /// Hands the lines so far to the system, if they are wanted at once.
    void flush();

private:
    setup::LogSettings m_settings;
    std::shared_ptr<gzFile_s> m_file;
    bool m_hasNewLines = false;
};

} // namespace shoal::tournament
