#include "core/feed/byte_source.h"

#include "core/base/format.h"

#include <QFile>
#include <QFileInfo>

#include <poll.h>
#include <unistd.h>
#include <zlib.h>

namespace shoal::feed {
namespace {

constexpr int pieceBytes = 128 << 10;
constexpr QIODevice::OpenMode unbuffered = QIODevice::ReadOnly | QIODevice::Unbuffered;

class WholeFile : public ByteSource {
public:
    explicit WholeFile(const QFile& file) : m_file(gzdopen(dup(file.handle()), "rb")) {}

    bool isCompressed() const { return gzdirect(m_file.get()) == 0; }

    Result<Piece> read() override {
        const int size = gzread(m_file.get(), m_buffer.data(), pieceBytes);
        if (size > 0)
            return Piece{Status::More, std::string_view(m_buffer).substr(0, size)};
        int error = Z_OK;
        const std::string_view message = gzerror(m_file.get(), &error);
        if (error != Z_OK)
            return fail("{}", message.substr(message.find(' ') + 1)); // zlib starts with the descriptor's number.
        return Piece{Status::Ended};
    }

private:
    struct Close {
        void operator()(gzFile file) const { gzclose(file); }
    };

    std::unique_ptr<gzFile_s, Close> m_file;
    std::string m_buffer = std::string(pieceBytes, '\0');
};

class FollowedPipe : public ByteSource {
public:
    explicit FollowedPipe(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}

    Result<Piece> read() override {
        constexpr int refillMilliseconds = 2; // A writer that is merely slower than us is not quiet.
        pollfd request{.fd = m_file->handle(), .events = POLLIN};
        if (poll(&request, 1, refillMilliseconds) <= 0)
            return Piece{Status::Quiet};
        const ssize_t size = ::read(request.fd, m_buffer.data(), pieceBytes);
        if (size < 0)
            return fail("{}", qt_error_string());
        return Piece{size == 0 ? Status::Ended : Status::More, std::string_view(m_buffer).substr(0, size)};
    }

private:
    std::unique_ptr<QFile> m_file;
    std::string m_buffer = std::string(pieceBytes, '\0');
};

/// A file is still the same while the bytes last read stand where they stood, even if another has taken its name.
class FollowedFile : public ByteSource {
public:
    explicit FollowedFile(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}

    bool isPlainFile() const override { return true; }

    Result<Piece> read() override {
        if (auto piece = readOn(); !piece || piece->status == Status::More)
            return piece;
        auto named = std::make_unique<QFile>(m_file->fileName());
        if (!named->open(unbuffered))
            return Piece{Status::Quiet};
        // A file that is being saved again with the same start is short for a moment, so look twice.
        const bool isSame = holdsWhatWasRead(*named);
        const bool wasInDoubt = std::exchange(m_isInDoubt, !isSame);
        if (!isSame && !wasInDoubt)
            return Piece{Status::Quiet};
        m_file = std::move(named);
        if (isSame)
            return readOn();
        m_offset = 0;
        m_lastRead.clear();
        m_isInDoubt = false;
        return Piece{Status::Rewritten};
    }

private:
    bool holdsWhatWasRead(QFile& file) const {
        return file.seek(m_offset - m_lastRead.size()) && file.read(m_lastRead.size()) == m_lastRead;
    }

    Result<Piece> readOn() {
        constexpr int bytesCompared = 4096;
        if (!holdsWhatWasRead(*m_file))
            return Piece{Status::Quiet};
        const qint64 size = m_file->read(m_buffer.data(), pieceBytes);
        if (size < 0)
            return fail("{}", m_file->errorString());
        const std::string_view bytes = std::string_view(m_buffer).substr(0, size);
        m_offset += size;
        m_lastRead =
            m_lastRead.append(QByteArrayView(bytes).last(std::min<qint64>(size, bytesCompared))).right(bytesCompared);
        return Piece{size == 0 ? Status::Quiet : Status::More, bytes};
    }

    std::unique_ptr<QFile> m_file;
    qint64 m_offset = 0;
    QByteArray m_lastRead;
    bool m_isInDoubt = false;
    std::string m_buffer = std::string(pieceBytes, '\0');
};

} // namespace

Result<std::unique_ptr<ByteSource>> ByteSource::open(const QString& path, Reading reading) {
    const bool isStandardInput = path == "-";
    auto file = std::make_unique<QFile>(path);
    if (!(isStandardInput ? file->open(STDIN_FILENO, unbuffered) : file->open(unbuffered)))
        return fail("{}", file->errorString());
    if (reading == Reading::Following && file->isSequential())
        return std::make_unique<FollowedPipe>(std::move(file));
    auto whole = std::make_unique<WholeFile>(*file);
    if (reading == Reading::Whole || isStandardInput || whole->isCompressed())
        return whole;
    return std::make_unique<FollowedFile>(std::move(file));
}

} // namespace shoal::feed
