#pragma once

#include "core/base/result.h"

#include <QTest>

namespace shoal::testing {

/// The message of a failure, and nothing for a success.
template <typename T, typename E>
std::string errorOf(const Result<T, E>& result) {
    return result ? "" : result.error().message;
}

inline QString asText(const QString& text) {
    return text;
}

inline QString asText(const std::string& text) {
    return QString::fromStdString(text);
}

inline QString asText(const char* text) {
    return text;
}

} // namespace shoal::testing

/// Like QVERIFY, and shows the whole text when the part is missing from it.
#define SHOAL_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const QString wholeText = shoal::testing::asText(text);                                                        \
        QVERIFY2(wholeText.contains(shoal::testing::asText(part)), qPrintable(wholeText));                             \
    } while (false)
