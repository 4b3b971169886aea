#include "core/fishnet/networks.h"

#include <QDir>
#include <QRegularExpression>

namespace shoal::fishnet {

std::vector<std::string> networksIn(const QString& folder) {
    static const QRegularExpression pattern(R"(^[a-z0-9_-]+-[0-9a-f]{12}\.nnue$)");
    std::vector<std::string> files;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Time).filter(pattern))
        files.push_back(name.toStdString());
    return files;
}

std::optional<std::string> networkFor(std::string_view variant, std::span<const std::string> files) {
    const std::string_view stem = variant == "chess" || variant == "placement" ? "nn"
                                  : variant == "cambodian"                     ? "makruk"
                                                                               : variant;
    // The whole stem must match: the engine would also take ordamirror's file for orda.
    const auto found =
        std::ranges::find_if(files, [stem](std::string_view file) { return file.substr(0, file.rfind('-')) == stem; });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

} // namespace shoal::fishnet
