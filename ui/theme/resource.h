#pragma once

#include <QFile>

namespace shoal::ui {

/// A file that is built into the program.
inline QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace shoal::ui
