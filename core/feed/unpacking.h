#pragma once

#include "core/feed/byte_source.h"

namespace shoal::feed {

/// Undoes gzip and turns UTF-16 into UTF-8, where the first bytes show either. Other bytes pass as they are.
std::unique_ptr<ByteSource> unpacked(std::unique_ptr<ByteSource> source);

} // namespace shoal::feed
