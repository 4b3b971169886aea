#include "core/uci/fault.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace shoal::uci {

std::string Fault::describe() const {
    constexpr std::size_t quoteLength = 160;
    if (lastWords.empty())
        return fmt::format("the engine {}", what);
    return fmt::format("the engine {}; its last words were \"{}\"", what, excerpt(lastWords.back(), quoteLength));
}

} // namespace shoal::uci
