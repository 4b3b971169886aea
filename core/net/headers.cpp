#include "core/net/headers.h"

#include <algorithm>

namespace shoal::net {

QByteArray headerIn(const Headers& headers, QByteArrayView name) {
    const auto found = std::ranges::find_if(
        headers, [name](const auto& each) { return each.first.compare(name, Qt::CaseInsensitive) == 0; });
    return found == headers.end() ? QByteArray() : found->second;
}

} // namespace shoal::net
