#include "core/feed/journal.h"

#include "core/base/format.h"
#include "core/events/codec.h"
#include "core/events/relay.h"
#include "core/feed/recording.h"

#include <QDir>
#include <QTemporaryFile>

#include <unistd.h>

namespace shoal::feed {
namespace {

constexpr int spoolFiles = 8;

} // namespace

Result<> Journal::append(std::string_view lines) {
    if (lines.empty())
        return {};
    const auto target = fileToWrite();
    if (!target)
        return failureOf(target);
    QFile& file = **target;
    const qint64 offset = file.size();
    if (!file.seek(offset) || file.write(lines.data(), std::ssize(lines)) != std::ssize(lines) || !file.flush()) {
        const QString cause = file.errorString();
        file.resize(offset);
        return fail("cannot write {}: {}", m_recording ? file.fileName() : "in " + QDir::tempPath(), cause);
    }
    m_spoolSize = offset + std::ssize(lines);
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

bool Journal::hasRoomToKeep(std::int64_t place) const {
    return m_spools.size() < spoolFiles - 1 || m_end - place < m_spoolBytes * (spoolFiles - 2) / spoolFiles;
}

Result<std::shared_ptr<QFile>> Journal::fileToWrite() {
    if (m_recording)
        return m_recording;
    if (!m_spools.empty() && m_spoolSize < m_spoolBytes / spoolFiles)
        return m_spools.back();
    // Until its name is asked for, Qt gives such a file none, so not even a crash leaves it behind.
    const std::shared_ptr<QFile> spool = std::make_shared<QTemporaryFile>();
    if (!spool->open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return fail("cannot write in {}: {}", QDir::tempPath(), spool->errorString());
    if (m_spools.size() == spoolFiles) {
        disown(*m_spools.front());
        m_spools.pop_front();
    }
    m_spoolSize = 0;
    return m_spools.emplace_back(spool);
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
        if (!m_isInAdopted)
            return m_text;
        if (const auto decoded = event())
            return lineOf(*decoded);
    }
    return std::nullopt;
}

std::optional<events::Event> Journal::Reader::nextEvent() {
    while (advance()) {
        if (auto decoded = event())
            return decoded;
    }
    return std::nullopt;
}

std::string_view Journal::Reader::lineOf(const events::Event& event) {
    if (!m_isInAdopted)
        return m_text;
    return m_relayed = events::relay(m_text, event, event.envelope).json;
}

/// None for a line that was passed over when its file was first read.
std::optional<events::Event> Journal::Reader::event() const {
    auto decoded = events::decode(m_text);
    if (!decoded || (m_isInAdopted && recordingVersionIn(*decoded, m_text)))
        return std::nullopt;
    return std::move(*decoded);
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
    // Unlike QFile's own reading, this leaves the file's position to the thread that writes.
    const ssize_t size = pread(segment.file->handle(), piece.data(),
                               std::min<std::size_t>(segment.size - skipped, piece.size()), segment.offset + skipped);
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
