#include "core/uci/command.h"

#include <QDir>
#include <QStandardPaths>

namespace shoal::uci {
namespace {

constexpr QLatin1StringView shell("/bin/sh");

} // namespace

Command Command::fromText(const QString& text, const QString& directory) {
    if (const QFileInfo file(QDir(directory), text); file.isFile())
        return {.program = file.absoluteFilePath(), .directory = directory};
    return {.program = shell, .arguments = {"-c", text}, .directory = directory};
}

Command Command::located() const {
    Command found = *this;
    const QFileInfo file(QDir(directory), program);
    found.program =
        file.isFile() || program.contains('/') ? file.absoluteFilePath() : findInstalled(program).value_or(program);
    return found;
}

QString Command::text() const {
    if (program == shell && arguments.value(0) == "-c")
        return arguments.value(1);
    return (QStringList(program) + arguments).join(' ');
}

std::optional<QString> findInstalled(const QString& name) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << "/usr/local/games" << "/usr/games";
    const QString path = QStandardPaths::findExecutable(name, folders);
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

} // namespace shoal::uci
