#pragma once

#include "core/base/result.h"

#include <QString>

#include <memory>

namespace shoal::feed {

enum class Reading : std::uint8_t {
    /// To the end, waiting for a pipe as long as it takes.
    Whole,
    /// As `tail -F` does, and without ever waiting.
    Following,
};

/// The bytes of a file or a pipe, piece by piece, with gzip undone and UTF-16 turned into UTF-8.
class ByteSource {
public:
    static constexpr int pieceBytes = 128 << 10;

    enum class Status : std::uint8_t {
        More,
        /// Nothing for now.
        Quiet,
        /// The file no longer holds what was read of it, and is read again from its start.
        Rewritten,
        Ended,
    };

    struct Piece {
        Status status = Status::More;
        /// Valid until the next read.
        std::string_view bytes;
    };

    /// `-` is standard input.
    static Result<std::unique_ptr<ByteSource>> open(const QString& path, Reading reading);

    virtual ~ByteSource() = default;
    virtual Result<Piece> read() = 0;
    /// How far it has read in the file or pipe itself.
    virtual std::int64_t place() const = 0;
    /// Each byte lies at its own place in a file, where it can be read again.
    virtual bool isPlainFile() const { return false; }
};

} // namespace shoal::feed
