#include "core/feed/recording.h"

#include "core/base/condition.h"
#include "core/base/format.h"
#include "core/events/codec.h"
#include "core/feed/file_reader.h"
#include "core/host/file_lock.h"
#include "core/state/catch_up.h"

#include <QFileInfo>
#include <QSaveFile>

namespace shoal::feed {
namespace {

/// The system's lock ends with its process. A lock file would outlast a kill, and keep out a restarted container.
Result<std::shared_ptr<QFile>> openLocked(const QString& path) {
    auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return fail("cannot record to {}: {}", path, file->errorString());
    if (file->isSequential())
        return fail("cannot record to {}: it is not a regular file", path);
    if (!host::tryLock(*file) && errno == EWOULDBLOCK) // Some network file systems have no locks.
        return fail("cannot record to {}: another Shoal is recording to it", path);
    return file;
}

} // namespace

std::string recordingHeader() {
    return events::encode({.body = events::RecordingHeader{recordingVersion}}) + '\n';
}

Result<std::shared_ptr<QFile>> openRecording(const QString& path) {
    auto opened = openLocked(path);
    if (!opened)
        return opened;
    QFile& file = **opened;
    const qint64 size = file.size();
    FileReader reader(QFileInfo(path).absoluteFilePath(), Reading::Following);
    reader.next();
    if (const auto& failure = reader.failure())
        return fail("{}. Record to another file", failure->message);
    if (size > 0 && !(reader.isPlainRecording() && reader.hasReadAny()))
        return fail("cannot record to {}: it holds something other than plain NDJSON. Record to another file", path);

    const bool isTorn = size > 0 && file.seek(size - 1) && file.read(1) != "\n";
    const std::string start = size == 0 ? recordingHeader() : isTorn ? "\n" : "";
    if (const Result<> written = appendWhole(file, size, start); !written)
        return fail("cannot record to {}: {}", path, written.error().message);
    return opened;
}

Result<Rejections> record(Timeline& timeline, const QString& path) {
    const auto file = openRecording(path);
    if (!file)
        return failureOf(file);
    FileReader reader(QFileInfo(path).absoluteFilePath(), Reading::Whole);
    while (const FileReader::Entry* entry = reader.next())
        timeline.adopt(entry->event, *file, entry->line);
    if (const auto& failure = reader.failure())
        return tl::unexpected<Error>(*failure);
    timeline.recordTo(*file);
    return reader.rejections();
}

QCoro::Task<Result<>> save(const Timeline* timeline, QString path) {
    constexpr std::size_t pieceBytes = 1 << 20;
    QSaveFile file(path);
    std::string piece = recordingHeader();
    const auto write = [&] { return file.write(QByteArray::fromStdString(std::exchange(piece, {}))) >= 0; };
    bool isWell = file.open(QIODevice::WriteOnly);

    // Where the start has been dropped, a catch-up stands in for it.
    const Checkpoint start = timeline->checkpoints().front();
    state::CatchUp catchUp(start.whole(), start.outline.now());
    while (const auto event = catchUp.next())
        piece.append(events::encode(*event)).push_back('\n');

    Journal::Reader reader(timeline->journal(), start.place);
    const std::int64_t end = timeline->journal().end();
    Condition turn;
    while (const auto line = isWell && reader.place() < end ? reader.nextLine() : std::nullopt) {
        piece.append(*line).push_back('\n');
        if (piece.size() >= pieceBytes) {
            isWell = write();
            co_await turn.wait(Clock::now());
        }
    }
    if (reader.isLost())
        co_return fail("cannot write {}: some events are no longer kept", path);
    if (!isWell || !write() || !file.commit())
        co_return fail("cannot write {}: {}", path, file.errorString());
    co_return Result<>();
}

} // namespace shoal::feed
