#include "core/base/private_file.h"

#include "core/base/format.h"

#include <QDir>
#include <QSaveFile>

namespace shoal {

Result<> writePrivately(const QString& path, std::string_view bytes) {
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit())
        return fail("cannot write {}: {}", path, file.errorString());
    return {};
}

} // namespace shoal
