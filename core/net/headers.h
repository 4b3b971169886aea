#pragma once

#include <QByteArray>

#include <vector>

namespace shoal::net {

using Headers = std::vector<std::pair<QByteArray, QByteArray>>;

/// Empty if there is none of that name.
QByteArray headerIn(const Headers& headers, QByteArrayView name);

} // namespace shoal::net
