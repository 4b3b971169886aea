#include "core/feed/file_reader.h"

#include "core/base/format.h"
#include "core/events/codec.h"
#include "core/feed/recording.h"

namespace shoal::feed {

namespace {

/// Names the ways of saving a feed that spoil all of it.
std::string causeAtStart(std::string_view line, const Error& error) {
    if (line.starts_with('{') && contains(line, "}\r{"))
        return "it ends in a carriage return alone, and a feed's lines end in a line feed";
    if (line.starts_with('[') || line == "{")
        return "it starts a JSON document, and a feed has one whole event a line";
    return error.message;
}

Result<> decode(const LineSplitter::Line& line, events::Event& event) {
    if (line.text.empty())
        return fail("it is longer than the limit of {} MiB", LineSplitter::maxLineBytes >> 20);
    return events::decode(line.text, event).map([](events::NamedMembers) {});
}

/// True once a file's first bytes are enough to tell a feed from PGN, or are all that there is to go by.
bool showsFormat(std::string_view start, ByteSource::Status status) {
    constexpr std::size_t enoughToTell = 4096;
    switch (status) {
    case ByteSource::Status::More:
        return start.size() >= enoughToTell || contains(trimmed(start), '\n') || contains(start, '}');
    case ByteSource::Status::Quiet: return start.ends_with('\n') && !trimmed(start).empty();
    case ByteSource::Status::Ended: return !start.empty();
    case ByteSource::Status::Rewritten: break;
    }
    return false;
}

} // namespace

FileReader::FileReader(QString path, Reading reading, pgn::Importer::Detail detail)
    : m_path(std::move(path)), m_detail(detail) {
    if (auto bytes = ByteSource::open(m_path, reading))
        m_bytes = std::move(*bytes);
    else
        stop(bytes.error().message);
}

FileReader::Entry* FileReader::next() {
    for (bool mayHaveMore = true; !takeBuffered(); mayHaveMore = fetch()) {
        if (!mayHaveMore || hasEnded())
            return nullptr;
    }
    return &m_entry;
}

bool FileReader::takeBuffered() {
    // The events of a whole piece would be long out of the cache by the time that they are taken.
    for (std::size_t size = 4 << 10; m_ready.empty() && !m_unreadPgn.empty(); size *= 2) {
        m_importer->read(m_unreadPgn.substr(0, size));
        m_unreadPgn.remove_prefix(std::min(size, m_unreadPgn.size()));
    }
    if (!m_ready.empty()) {
        m_entry = std::move(m_ready.front());
        m_ready.pop_front();
        return true;
    }
    while (const auto line = m_lines.next()) {
        if (take(*line))
            return true;
    }
    return false;
}

bool FileReader::take(const LineSplitter::Line& line) {
    constexpr int mostLinesBeforeAFeed = 1000;
    if (const Result<> read = decode(line, m_entry.event); !read) {
        m_rejections.add(line.number, m_hasReadAny ? read.error().message : causeAtStart(line.text, read.error()));
        if (!m_hasReadAny && m_rejections.count == mostLinesBeforeAFeed)
            stop({});
        return false;
    }
    const auto* header = std::get_if<events::RecordingHeader>(&m_entry.event.body);
    if (header && header->version > recordingVersion) {
        stop(fmt::format("it is a recording of version {}, which needs a newer Shoal", header->version));
        return false;
    }
    m_hasReadAny |= header || m_entry.event.counts();
    m_entry.line = line;
    return !header;
}

/// Gives false if there is no more to be had for now.
bool FileReader::fetch() {
    const auto piece = m_bytes->read();
    const auto status = piece ? piece->status : ByteSource::Status::Ended;
    if (status == ByteSource::Status::More)
        add(piece->bytes);
    if (m_start && showsFormat(*m_start, status)) { // A rest or an end is told again by the next read.
        settleFormat();
        m_isResting = false;
        return true;
    }
    const bool wasResting = std::exchange(m_isResting, status == ByteSource::Status::Quiet);
    if (status == ByteSource::Status::Rewritten) {
        restart();
    } else if (status == ByteSource::Status::Ended) {
        rest(true);
        stop(piece ? std::nullopt : std::optional(piece.error().message));
    } else if (m_isResting && !wasResting) {
        rest(false);
    }
    return !m_isResting && !hasEnded();
}

void FileReader::add(std::string_view bytes) {
    if (m_start)
        m_start->append(bytes);
    else if (m_importer)
        m_unreadPgn = bytes;
    else
        m_lines.add(bytes);
}

void FileReader::restart() {
    ++m_rewrites;
    m_lines = LineSplitter();
    if (m_importer)
        m_importer->rewind();
    else
        m_start = "";
}

void FileReader::settleFormat() {
    const std::string start = std::exchange(m_start, std::nullopt).value_or("");
    if (!pgn::looksLikePgn(start))
        return m_lines.add(start);
    const auto tell = [this](const events::Event& event) {
        m_hasReadAny = true;
        m_ready.push_back({event});
    };
    const auto complain = [this](const pgn::Complaint& complaint) {
        m_rejections.add(complaint.line, complaint.cause);
    };
    m_importer.emplace(tell, complain, m_detail).read(start);
}

/// A last line without its line end counts if it is whole. Otherwise, until the end, more of it may come.
void FileReader::rest(bool isForGood) {
    if (m_importer)
        return isForGood ? m_importer->finish() : m_importer->pause();
    if (const auto line = m_lines.rest(); line && (isForGood || decode(*line, m_entry.event))) {
        m_lines.dropRest();
        if (take(*line))
            m_ready.push_back(std::move(m_entry));
    }
    if (!isForGood && !m_hasReadAny && m_rejections.count > 0)
        stop({});
}

void FileReader::stop(std::optional<std::string> cause) {
    if (!cause && !m_hasReadAny) {
        cause = m_rejections.named.empty()
                    ? "it holds no events and no games"
                    : fmt::format("it is neither a feed nor PGN; {}", m_rejections.named.front());
    }
    if (cause && !m_failure)
        m_failure = Error{fmt::format("cannot read {}: {}", m_path == "-" ? "standard input" : m_path, *cause)};
    m_bytes.reset();
    while (m_lines.next()) {
    }
}

} // namespace shoal::feed
