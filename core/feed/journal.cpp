#include "core/feed/journal.h"

#include "core/base/format.h"
#include "core/events/codec.h"
#include "core/events/relay.h"

#include <QDir>
#include <QTemporaryFile>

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
    while (const auto text = nextText()) {
        if (!m_isInAdopted)
            return text;
        if (const auto event = events::decode(*text))
            return m_relayed = events::relay(*text, *event, event->envelope).json;
    }
    return std::nullopt;
}

std::optional<events::Event> Journal::Reader::nextEvent() {
    while (const auto text = nextText()) {
        if (auto event = events::decode(*text))
            return std::move(*event);
    }
    return std::nullopt;
}

std::optional<std::string_view> Journal::Reader::nextText() {
    for (;;) {
        auto line = m_lines.next();
        if (!line && m_isAtSegmentEnd) {
            line = m_lines.rest();
            m_lines.dropRest();
        }
        if (line) {
            m_place = line->end;
            return line->text;
        }
        if (!fetch())
            return std::nullopt;
    }
}

bool Journal::Reader::fetch() {
    constexpr std::int64_t pieceBytes = 64 << 10;
    if (isLost() || m_fetched == m_journal->end())
        return false;
    const Segment& segment =
        *std::prev(std::ranges::upper_bound(m_journal->m_segments, m_fetched, {}, &Segment::place));
    const std::int64_t skipped = m_fetched - segment.place;
    segment.file->seek(segment.offset + skipped);
    const QByteArray bytes = segment.file->read(std::min(segment.size - skipped, pieceBytes));
    m_lines.add({bytes.data(), bytes.data() + bytes.size()});
    m_fetched += bytes.size();
    m_isInAdopted = segment.isAdopted;
    m_isAtSegmentEnd = skipped + bytes.size() == segment.size;
    return !bytes.isEmpty();
}

} // namespace shoal::feed
