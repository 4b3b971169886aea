#pragma once

#include "core/feed/file_reader.h"
#include "core/studio/input.h"

namespace shoal::studio {

/// A recording or a PGN file, followed as it grows. Its owner decides when it delivers, so that several files
/// interleave.
class FileInput : public Input {
public:
    struct Options {
        /// For events that name none. A file without one is alone on its timeline.
        std::string source;
        /// A smaller file is copied to the journal, and so can be gone back in even after it has been emptied.
        qint64 leastBytesReadInPlace = 256 << 20;
    };

    FileInput(feed::Timeline& timeline, const QString& path, Options options);

    /// Looks for more, if the last look found none.
    void look();
    /// When its next event happens. None if there is none for now.
    std::optional<Duration> nextTime() const;
    void deliver(int mostEvents);
    /// If it has more to deliver, its health says why that has to wait.
    void noteIfHeldUp();
    bool hasEnded() const { return !m_reader; }
    void stop() override;

private:
    void readNext();
    events::Line lineOf(feed::FileReader::Entry& entry) const;
    void end(const std::optional<Error>& failure);

    feed::Timeline* m_timeline;
    std::string m_source;
    std::unique_ptr<feed::FileReader> m_reader;
    feed::FileReader::Entry* m_next = nullptr;
    /// The file itself, while the journal refers to its lines.
    std::shared_ptr<QFile> m_inPlace;
    bool m_isRegular;
    bool m_hasCaughtUp = false;
};

} // namespace shoal::studio
