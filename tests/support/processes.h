#pragma once

#include "core/base/files.h"

#include <QDir>

namespace shoal::testing {

inline QList<qint64> childrenOf(qint64 parent) {
    QList<qint64> children;
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const auto status = QString::fromStdString(readFile("/proc/" + name + "/stat", 4096).value_or(""));
        if (parent > 0 && status.section(") ", -1).section(' ', 1, 1).toLongLong() == parent)
            children << name.toLongLong();
    }
    return children;
}

} // namespace shoal::testing
