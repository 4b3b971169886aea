#include "core/fishnet/networks.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

namespace shoal::fishnet {
namespace {

/// The whole stem must match: the engine would also take ordamirror's file for orda.
bool hasStemOf(std::string_view variant, std::string_view file) {
    const std::string_view stem = variant == "chess" || variant == "placement" ? "nn"
                                  : variant == "cambodian"                     ? "makruk"
                                                                               : variant;
    return file.substr(0, file.rfind('-')) == stem;
}

const QRegularExpression& networkName() {
    static const QRegularExpression pattern(R"(\A[a-z0-9_-]+-[0-9a-f]{12}\.nnue\z)");
    return pattern;
}

} // namespace

std::vector<std::string> networksIn(const QString& folder) {
    std::vector<std::string> files;
    for (const QString& name : QDir(folder).entryList({"*.nnue"}, QDir::Files, QDir::Time).filter(networkName()))
        files.push_back(name.toStdString());
    return files;
}

void supersedeWith(const QString& folder, const std::string& network) {
    const QDir files(folder);
    const auto markOf = [&](const QString& name) { return files.filePath('.' + name + ".downloaded"); };
    const QString newest = QString::fromStdString(network);
    std::ignore = writeAtomically(markOf(newest), ""); // Unmarked, it merely stays.

    const QString family = newest.section('-', 0, -2) + "-????????????.nnue";
    QStringList older = files.entryList({family}, QDir::Files, QDir::Time);
    older.removeOne(newest);
    for (const QString& name : older.mid(1)) {
        if (QFile::remove(markOf(name)))
            QFile::remove(files.filePath(name));
    }
    for (const QString& part : files.entryList({family + ".*.part"}, QDir::Files))
        QFile::remove(files.filePath(part));
}

bool isNetworkFor(std::string_view variant, std::string_view file) {
    return hasStemOf(variant, file) && networkName().match(QString::fromUtf8(file)).hasMatch();
}

std::optional<std::string> networkFor(std::string_view variant, std::span<const std::string> files) {
    const auto found = std::ranges::find_if(files, [variant](const auto& file) { return hasStemOf(variant, file); });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

} // namespace shoal::fishnet
