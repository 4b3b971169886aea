#pragma once

#include "core/base/text.h"

namespace shoal::pgn {

/// The text of one game: its tags, and then its words in lines.
class Page {
public:
    /// The standard asks for lines of less than 80 characters.
    explicit Page(std::size_t width = 79) : m_width(width) {}

    /// Leaves out a tag without a value.
    void tag(std::string_view name, std::string_view value) {
        if (!value.empty())
            tagEvenIfEmpty(name, value);
    }

    void tagEvenIfEmpty(std::string_view name, std::string_view value) {
        m_text.append("[").append(name).append(" \"");
        for (const char c : printable(value))
            m_text.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        m_text += "\"]\n";
    }

    /// Starts a new line if the words do not fit on this one.
    void words(std::string_view words) {
        const bool fits = m_column > 0 && m_column + 1 + words.size() <= m_width;
        m_text.append(fits ? " " : "\n").append(words);
        m_column = (fits ? m_column + 1 : 0) + words.size();
    }

    std::string text() && { return std::move(m_text) + "\n\n"; }

private:
    std::size_t m_width;
    std::string m_text;
    std::size_t m_column = 0;
};

} // namespace shoal::pgn
