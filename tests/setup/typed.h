#pragma once

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/setup/flags.h"
#include "core/setup/quoting.h"
#include "tests/support/compare.h"

#include <QDir>

namespace shoal::setup {

inline constexpr int testProcessors = 8;

inline std::vector<std::string> wordsOf(std::string_view line) {
    std::vector<std::string> words;
    const QStringList split = splitArguments(line).value();
    for (const QString& word : split)
        words.push_back(word.toStdString());
    return words;
}

inline Result<Request> typed(std::string_view line) {
    return parseFlags(wordsOf(line), testProcessors);
}

inline Settings settingsFrom(std::string_view line) {
    auto request = typed(line);
    if (!request)
        qFatal("%s", request.error().message.c_str());
    return std::move(request->settings);
}

/// Flags for engines named 0, 1, and so on.
inline std::string engines(int count) {
    std::string line = "-each depth=1 ";
    for (int engine = 0; engine < count; ++engine)
        line += fmt::format("-engine cmd={} ", engine);
    return line;
}

inline void save(const QString& path, std::string_view bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QCOMPARE(testing::errorOf(writeAtomically(path, bytes)), "");
}

} // namespace shoal::setup
