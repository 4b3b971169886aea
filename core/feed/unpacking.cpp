#include "core/feed/unpacking.h"

#include <QStringDecoder>

#define ZLIB_CONST
#include <zlib.h>

namespace shoal::feed {
namespace {

using Piece = ByteSource::Piece;
using Status = ByteSource::Status;

class Gzip {
public:
    static bool fits(std::string_view start) { return start.starts_with("\x1F\x8B"); }

    Gzip() { inflateInit2(&m_stream, 16 + MAX_WBITS); }
    ~Gzip() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Gzip)

    /// Takes from the front of the input. Gives nothing only when it needs more.
    Result<std::string_view> convert(std::string_view& input) {
        if (m_status == Z_STREAM_END && !input.empty()) // Joined files are one file.
            inflateReset(&m_stream);
        m_stream.next_in = reinterpret_cast<const Bytef*>(input.begin());
        m_stream.avail_in = static_cast<uInt>(input.size());
        m_stream.next_out = reinterpret_cast<Bytef*>(m_output.data());
        m_stream.avail_out = static_cast<uInt>(m_output.size());
        m_status = inflate(&m_stream, Z_NO_FLUSH);
        const auto output = std::string_view(m_output).substr(0, m_output.size() - m_stream.avail_out);
        m_packedBytes += input.size() - m_stream.avail_in;
        m_unpackedBytes += output.size();
        input.remove_prefix(input.size() - m_stream.avail_in);
        if (m_unpackedBytes > std::max(bytesAlwaysUnpacked, mostExpansion * m_packedBytes))
            return fail("it unpacks to more than the limit of {} times its size", mostExpansion);
        if (output.empty() && m_status < 0 && m_status != Z_BUF_ERROR)
            return fail("{}", m_stream.msg ? m_stream.msg : zError(m_status));
        return output;
    }

    /// Nobody adds to a compressed file, so it ends where a plain one would be followed.
    Result<Piece> atRest(Status status, bool isFile) const {
        if (status == Status::Quiet && !isFile)
            return Piece{status};
        if (m_status != Z_STREAM_END)
            return fail("unexpected end of file");
        return Piece{Status::Ended};
    }

private:
    /// Feeds and PGN pack to about a tenth, and gzip can pack a run of one byte to a thousandth.
    static constexpr std::size_t mostExpansion = 500;
    static constexpr std::size_t bytesAlwaysUnpacked = 64 << 20;

    z_stream m_stream{};
    std::size_t m_packedBytes = 0;
    std::size_t m_unpackedBytes = 0;
    int m_status = Z_OK;
    std::string m_output = std::string(ByteSource::pieceBytes, '\0');
};

/// What PowerShell's `>` writes.
class Utf16 {
public:
    static bool fits(std::string_view start) { return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"); }

    Result<std::string_view> convert(std::string_view& input) {
        const QString text = m_decoder(QByteArrayView(std::exchange(input, {})));
        m_output = QByteArray(m_encoder(text)).toStdString();
        return m_output;
    }

    static Result<Piece> atRest(Status status, bool) { return Piece{status}; }

private:
    QStringDecoder m_decoder{QStringDecoder::Utf16};
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_output;
};

template <typename Packing>
class Unpacker : public ByteSource {
public:
    explicit Unpacker(std::unique_ptr<ByteSource> source) : m_source(std::move(source)) {}

    bool isPlainFile() const override { return !m_packing && m_source->isPlainFile(); }
    std::int64_t place() const override { return m_source->place(); }

    Result<Piece> read() override {
        if (m_packing) {
            const auto output = m_packing->convert(m_input);
            if (!output || !output->empty() || !m_input.empty())
                return output.map([](std::string_view bytes) { return Piece{Status::More, bytes}; });
        }
        return m_source->read().and_then([this](const Piece& piece) { return take(piece); });
    }

private:
    static constexpr std::size_t bytesToTell = 2;

    Result<Piece> take(Piece piece) {
        if (piece.status == Status::More)
            return Piece{Status::More, sorted(piece.bytes)};
        if (piece.status == Status::Rewritten) {
            m_start.clear();
            m_packing.reset();
        }
        return m_packing ? m_packing->atRest(piece.status, m_source->isPlainFile()) : piece;
    }

    /// Gives the bytes that pass as they are, and keeps the others for `read`.
    std::string_view sorted(std::string_view bytes) {
        if (m_start.size() < bytesToTell) {
            bytes = m_start.append(bytes);
            if (bytes.size() < bytesToTell)
                return {};
            if (Packing::fits(bytes))
                m_packing = std::make_unique<Packing>();
        }
        if (m_packing)
            m_input = std::exchange(bytes, {});
        return bytes;
    }

    std::unique_ptr<ByteSource> m_source;
    std::string m_start;
    std::unique_ptr<Packing> m_packing;
    std::string_view m_input;
};

} // namespace

std::unique_ptr<ByteSource> unpacked(std::unique_ptr<ByteSource> source) {
    return std::make_unique<Unpacker<Utf16>>(std::make_unique<Unpacker<Gzip>>(std::move(source)));
}

} // namespace shoal::feed
