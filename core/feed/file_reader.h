#pragma once

#include "core/feed/byte_source.h"
#include "core/feed/line_splitter.h"
#include "core/feed/rejections.h"
#include "core/pgn/importer.h"

#include <deque>

namespace shoal::feed {

/// The events of a recording or a PGN file, whatever its name.
class FileReader {
public:
    struct Entry {
        events::Event event;
        /// Without text for an event that PGN gave.
        LineSplitter::Line line;
    };

    FileReader(QString path, Reading reading, pgn::Importer::Detail detail = pgn::Importer::Detail::Everything);
    Q_DISABLE_COPY_MOVE(FileReader)
    ~FileReader() = default;

    /// The next event, which is the caller's until the next call. None at the end or, when following, for now.
    Entry* next();

    bool hasEnded() const { return m_bytes == nullptr; }
    /// Why it could not be opened or read to its end, or why it is no feed at all. It names the file.
    const std::optional<Error>& failure() const { return m_failure; }
    const Rejections& rejections() const { return m_rejections; }
    /// How far it has read in the file, until it has ended.
    std::int64_t place() const { return m_bytes ? m_bytes->place() : 0; }
    bool hasReadAny() const { return m_hasReadAny; }

    bool isPgn() const { return m_importer.has_value(); }
    /// Its lines can be read again from their places in the file.
    bool isPlainRecording() const { return m_bytes && m_bytes->isPlainFile() && !isPgn(); }
    /// How often it has been truncated or replaced.
    int rewrites() const { return m_rewrites; }

private:
    bool takeBuffered();
    bool take(const LineSplitter::Line& line);
    bool fetch();
    void add(std::string_view bytes);
    void settleFormat();
    void restart();
    void rest(bool isForGood);
    void stop(std::optional<std::string> cause);

    QString m_path;
    pgn::Importer::Detail m_detail;
    std::unique_ptr<ByteSource> m_bytes;
    /// The first bytes, until they show the format.
    std::optional<std::string> m_start = "";
    LineSplitter m_lines;
    std::optional<pgn::Importer> m_importer;
    /// The rest of the latest piece.
    std::string_view m_unreadPgn;
    std::deque<Entry> m_ready;

    Entry m_entry;
    bool m_hasReadAny = false;
    bool m_isResting = false;
    int m_rewrites = 0;
    Rejections m_rejections;
    std::optional<Error> m_failure;
};

} // namespace shoal::feed
