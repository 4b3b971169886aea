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

/// The bytes of a plain file, a gzip file or a pipe, piece by piece.
class ByteSource {
public:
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
    /// Each byte lies at its own place in a file, where it can be read again.
    virtual bool isPlainFile() const { return false; }
};

} // namespace shoal::feed
