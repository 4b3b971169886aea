#pragma once

#include "core/base/result.h"
#include "core/events/event.h"
#include "core/feed/line_splitter.h"
#include "core/feed/syncer.h"

#include <QFile>

#include <deque>
#include <memory>

namespace shoal::feed {

/// Adds to an unbuffered file of that size all of the bytes or, with the system's cause, none.
Result<> appendWhole(QFile& file, qint64 size, std::string_view bytes);

/// The lines of a feed, kept on disk so that they can be read again. A place in it is a count of bytes.
/// New lines go to a recording or, without one, to temporary files, of which the oldest is dropped past a cap,
/// or when their disk is full.
/// A copy keeps the lines so far, and may be read on another thread.
class Journal {
public:
    static constexpr std::int64_t defaultSpoolBytes = std::int64_t{2} << 30;

    class Reader;

    explicit Journal(std::int64_t spoolBytes = defaultSpoolBytes) : m_spoolBytes(spoolBytes) {}

    void recordTo(std::shared_ptr<QFile> recording);

    /// Hands whole lines to the system: all of them or, with the cause, none.
    Result<> append(std::string_view lines);
    /// Counts in a line that lies in a file already.
    void adopt(const std::shared_ptr<QFile>& file, const LineSplitter::Line& line);
    /// The file has lost its lines, and so everything up to its last is gone.
    void disown(const QFile& file);
    /// Nobody will read before that place, so the temporary files that end there can go.
    void releaseUpTo(std::int64_t place);

    std::int64_t begin() const { return m_segments.empty() ? m_end : m_segments.front().place; }
    std::int64_t end() const { return m_end; }
    /// False if more lines might soon push out that place.
    bool hasRoomToKeep(std::int64_t place) const;

private:
    struct Segment {
        std::shared_ptr<QFile> file;
        std::int64_t offset = 0;
        std::int64_t place = 0;
        std::int64_t size = 0;
        /// Written by others, so it may hold anything.
        bool isAdopted = false;
    };

    Result<> write(std::string_view lines);
    Result<std::shared_ptr<QFile>> fileToWrite();
    std::int64_t spooledBytes() const;
    bool halveSpools();
    void dropOldestSpool();
    void extend(Segment segment);

    std::int64_t m_spoolBytes;
    std::shared_ptr<QFile> m_recording;
    std::shared_ptr<Syncer> m_syncer;
    std::deque<std::shared_ptr<QFile>> m_spools;
    /// That of the file last written to.
    std::int64_t m_writtenSize = 0;
    std::deque<Segment> m_segments;
    std::int64_t m_end = 0;
};

/// Reads on from a place, and on again when the journal has grown.
class Journal::Reader {
public:
    Reader(const Journal& journal, std::int64_t place)
        : m_journal(&journal), m_lines(place), m_place(place), m_fetched(place) {}

    /// As it may be passed on, and valid until the next call.
    std::optional<std::string_view> nextLine();
    /// Of the lines that begin before `end`. One that `mayMatter` turns down is passed over without being decoded.
    const events::Event* nextEvent(std::int64_t end = std::numeric_limits<std::int64_t>::max(),
                                   const std::function<bool(std::string_view)>& mayMatter = {});
    /// The event last given, and its line as `nextLine` would have given it.
    const events::Event& event() const { return m_event; }
    std::string_view line();

    /// After the last line given.
    std::int64_t place() const { return m_place; }
    std::int64_t backlog() const { return m_journal->end() - m_place; }
    /// What it would read next has been dropped, or its file no longer gives it.
    bool isLost() const { return m_hasFailed || m_fetched < m_journal->begin(); }

private:
    bool advance();
    bool decode();
    bool fetch();

    const Journal* m_journal;
    LineSplitter m_lines;
    std::int64_t m_place;
    std::int64_t m_fetched;
    std::string_view m_text;
    events::Event m_event;
    bool m_hasFailed = false;
    bool m_isInAdopted = false;
    bool m_isAtSegmentEnd = false;
    std::string m_relayed;
};

} // namespace shoal::feed
