#pragma once

#include <QString>

#include <fmt/format.h>

template <>
struct fmt::formatter<QString> : fmt::formatter<fmt::string_view> {
    auto format(const QString& text, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(text.toStdString(), context);
    }
};
