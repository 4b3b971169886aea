#include "core/feed/journal.h"

#include "core/base/format.h"
#include "core/base/log.h"
#include "core/events/codec.h"
#include "core/events/relay.h"
#include "core/feed/recording.h"
#include "core/host/file_io.h"

#include <QDir>
#include <QTemporaryFile>

#include <numeric>

namespace shoal::feed {
namespace {

constexpr int spoolFiles = 16;

} // namespace

/// When a disk fills up in mid-write, QFile does not ask again, and so never learns why.
Result<> appendWhole(QFile& file, qint64 size, std::string_view bytes) {
    for (qint64 end = size; !bytes.empty();) {
        const qint64 written = host::writeAt(file.handle(), bytes, end);
        if (written < 0) {
            const QString cause = qt_error_string();
            file.resize(size);
            return fail("{}", cause);
        }
        end += written;
        bytes.remove_prefix(written);
    }
    return {};
}

void Journal::recordTo(std::shared_ptr<QFile> recording) {
    m_syncer = std::make_shared<Syncer>(recording);
    m_recording = std::move(recording);
}

Result<> Journal::append(std::string_view lines) {
    Result<> written = lines.empty() ? Result<>() : write(lines);
    if (written || m_recording || !halveSpools())
        return written;
    log::warning("{}. The older events there have been dropped.", written.error().message);
    return write(lines);
}

Result<> Journal::write(std::string_view lines) {
    const auto target = fileToWrite();
    if (!target)
        return failureOf(target);
    QFile& file = **target;
    const qint64 offset = m_recording ? file.size() : m_writtenSize;
    if (offset < m_writtenSize) // The recording has been emptied, as by a rotation of logs.
        disown(file);
    if (const Result<> written = appendWhole(file, offset, lines); !written)
        return fail("cannot write {}: {}", m_recording ? file.fileName() : "in " + QDir::tempPath(),
                    written.error().message);
    if (m_syncer)
        m_syncer->noteWrite();
    m_writtenSize = offset + std::ssize(lines);
    extend({*target, offset, m_end, std::ssize(lines)});
    return {};
}

void Journal::adopt(const std::shared_ptr<QFile>& file, const LineSplitter::Line& line) {
    const Segment* last = m_segments.empty() ? nullptr : &m_segments.back();
    // Taking in the blank and rejected lines in between keeps a file in one segment.
    const std::int64_t offset = last && last->file == file ? last->offset + last->size : line.begin;
    extend({file, offset, m_end, line.end - offset, true});
}

void Journal::disown(const QFile& file) {
    const auto last = std::ranges::find(m_segments.rbegin(), m_segments.rend(), &file,
                                        [](const Segment& segment) { return segment.file.get(); });
    m_segments.erase(m_segments.begin(), last.base());
}

void Journal::releaseUpTo(std::int64_t place) {
    while (m_spools.size() > 1 && m_segments.size() > 1 && m_segments[1].place <= place)
        dropOldestSpool();
}

bool Journal::hasRoomToKeep(std::int64_t place) const {
    return m_spools.size() < spoolFiles - 1 || m_end - place < m_spoolBytes * (spoolFiles - 2) / spoolFiles;
}

Result<std::shared_ptr<QFile>> Journal::fileToWrite() {
    if (m_recording)
        return m_recording;
    if (!m_spools.empty() && m_writtenSize < m_spoolBytes / spoolFiles)
        return m_spools.back();
    // Until its name is asked for, Qt gives such a file none, so not even a crash leaves it behind.
    const std::shared_ptr<QFile> spool = std::make_shared<QTemporaryFile>();
    if (!spool->open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return fail("cannot write in {}: {}", QDir::tempPath(), spool->errorString());
    if (m_spools.size() == spoolFiles)
        dropOldestSpool();
    m_writtenSize = 0;
    return m_spools.emplace_back(spool);
}

std::int64_t Journal::spooledBytes() const {
    return std::transform_reduce(m_spools.begin(), m_spools.end(), qint64{0}, std::plus(), std::mem_fn(&QFile::size));
}

/// Makes do with half of the room that the disk has turned out to have. False if too little is kept for that to help.
bool Journal::halveSpools() {
    constexpr std::int64_t leastBytes = 1 << 20;
    const std::int64_t half = spooledBytes() / 2;
    if (half < leastBytes)
        return false;
    m_spoolBytes = half;
    while (spooledBytes() > half)
        dropOldestSpool();
    return true;
}

void Journal::dropOldestSpool() {
    disown(*m_spools.front());
    m_spools.pop_front();
}

void Journal::extend(Segment segment) {
    m_end += segment.size;
    Segment* last = m_segments.empty() ? nullptr : &m_segments.back();
    if (last && last->file == segment.file && last->isAdopted == segment.isAdopted &&
        last->offset + last->size == segment.offset)
        last->size += segment.size;
    else
        m_segments.push_back(std::move(segment));
}

std::optional<std::string_view> Journal::Reader::nextLine() {
    while (advance()) {
        if (!m_isInAdopted || decode())
            return line();
    }
    return std::nullopt;
}

const events::Event* Journal::Reader::nextEvent(std::int64_t end,
                                                const std::function<bool(std::string_view)>& mayMatter) {
    while (m_place < end && advance()) {
        if ((!mayMatter || mayMatter(m_text)) && decode())
            return &m_event;
    }
    return nullptr;
}

std::string_view Journal::Reader::line() {
    if (!m_isInAdopted)
        return m_text;
    return m_relayed = events::relay(m_text, m_event, m_event.envelope).json;
}

/// False for a line that was passed over when its file was first read.
bool Journal::Reader::decode() {
    return events::decode(m_text, m_event) &&
           !(m_isInAdopted && std::holds_alternative<events::RecordingHeader>(m_event.body));
}

bool Journal::Reader::advance() {
    for (;;) {
        auto line = m_lines.next();
        if (!line && m_isAtSegmentEnd) {
            line = m_lines.rest();
            m_lines.dropRest();
        }
        if (line) {
            m_place = line->end;
            m_text = line->text;
            return true;
        }
        if (!fetch())
            return false;
    }
}

bool Journal::Reader::fetch() {
    if (isLost() || m_fetched == m_journal->end())
        return false;
    const Segment& segment =
        *std::prev(std::ranges::upper_bound(m_journal->m_segments, m_fetched, {}, &Segment::place));
    const std::int64_t skipped = m_fetched - segment.place;
    std::array<char, 64 << 10> piece;
    const auto wanted = std::span(piece).first(std::min<std::size_t>(segment.size - skipped, piece.size()));
    const qint64 size = host::readAt(segment.file->handle(), wanted, segment.offset + skipped);
    m_hasFailed = size <= 0;
    if (m_hasFailed)
        return false;
    m_lines.add({piece.data(), piece.data() + size});
    m_fetched += size;
    m_isInAdopted = segment.isAdopted;
    m_isAtSegmentEnd = skipped + size == segment.size;
    return true;
}

} // namespace shoal::feed
