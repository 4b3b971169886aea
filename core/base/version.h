#pragma once

#include <string_view>

namespace shoal {

std::string_view version();

} // namespace shoal
