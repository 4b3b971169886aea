#include "core/feed/line_splitter.h"

#include "core/base/text.h"

namespace shoal::feed {

void LineSplitter::add(std::string_view bytes) {
    const bool isTooLong = m_offset + m_searched - m_lineBegin > maxLineBytes;
    const std::size_t done = isTooLong ? m_searched : m_start;
    m_buffer.erase(0, done).append(bytes);
    m_offset += static_cast<std::int64_t>(done);
    m_searched -= done;
    m_start = 0;
}

std::optional<LineSplitter::Line> LineSplitter::next() {
    for (auto end = m_buffer.find('\n', m_searched); end != std::string::npos; end = m_buffer.find('\n', m_searched)) {
        const std::optional<Line> line = lineUpTo(end + 1);
        startLineAt(end + 1);
        ++m_number;
        if (line)
            return line;
    }
    m_searched = m_buffer.size();
    return std::nullopt;
}

std::optional<LineSplitter::Line> LineSplitter::lineUpTo(std::size_t end) const {
    Line line{.number = m_number, .begin = m_lineBegin, .end = m_offset + static_cast<std::int64_t>(end)};
    if (std::cmp_greater(line.end - line.begin, maxLineBytes))
        return line;
    line.text = std::string_view(m_buffer).substr(m_start, end - m_start);
    skipPrefix(line.text, "\xEF\xBB\xBF");
    line.text = trimmed(line.text);
    return line.text.empty() ? std::nullopt : std::optional(line);
}

void LineSplitter::startLineAt(std::size_t start) {
    m_start = m_searched = start;
    m_lineBegin = m_offset + static_cast<std::int64_t>(start);
}

} // namespace shoal::feed
