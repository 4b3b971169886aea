#include "core/setup/key.h"

namespace shoal::setup {

Result<> checkPair(std::string_view word) {
    std::string_view value = word;
    if (takeUntil(value, '=').empty() || value.empty())
        return fail("it expects key=value pairs, got \"{}\"", excerpt(word));
    return {};
}

Error unknownKey(std::string_view word) {
    const std::string_view name = takeUntil(word, '=');
    return {fmt::format(R"(Unrecognized key "{}" with value "{}")", excerpt(name), excerpt(word))};
}

} // namespace shoal::setup
