#pragma once

#include <string>
#include <string_view>

namespace shoal {

/// A key or token. It has no formatter and no conversion, so it cannot be printed by accident.
class Secret {
public:
    Secret() = default;
    explicit Secret(std::string text) : m_text(std::move(text)) {}

    bool empty() const { return m_text.empty(); }
    const std::string& reveal() const { return m_text; }

    /// For text from outside that may quote the secret, such as a network error that holds its URL.
    std::string hiddenIn(std::string text) const {
        constexpr std::string_view mask = "***";
        for (auto at = text.find(m_text); !empty() && at != std::string::npos; at = text.find(m_text, at + mask.size()))
            text.replace(at, m_text.size(), mask);
        return text;
    }

private:
    std::string m_text;
};

} // namespace shoal
