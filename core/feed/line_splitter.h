#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace shoal::feed {

/// Cuts bytes that come in any pieces into lines, trimmed, and leaves out the blank ones.
class LineSplitter {
public:
    static constexpr std::size_t maxLineBytes = 32 << 20;

    struct Line {
        /// Valid until more is added. Empty for a line past the limit.
        std::string_view text;
        std::int64_t number = 0;
        /// The places in the stream of its first byte, and of the first byte after its line end.
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    explicit LineSplitter(std::int64_t offset = 0) : m_offset(offset), m_lineBegin(offset) {}

    void add(std::string_view bytes);
    std::optional<Line> next();

    /// Once `next` has none: what follows the last line end.
    std::optional<Line> rest() const { return lineUpTo(m_buffer.size()); }
    void dropRest() { startLineAt(m_buffer.size()); }

private:
    std::optional<Line> lineUpTo(std::size_t end) const;
    void startLineAt(std::size_t start);

    std::string m_buffer;
    /// The stream's place of the buffer's first byte, and of the current line's, which lies before it if too long.
    std::int64_t m_offset;
    std::int64_t m_lineBegin;
    std::size_t m_start = 0;
    std::size_t m_searched = 0;
    std::int64_t m_number = 1;
};

} // namespace shoal::feed
