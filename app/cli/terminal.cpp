#include "app/cli/terminal.h"

#include "core/base/format.h"
#include "core/base/log.h"

#include <cstdio>

namespace shoal::cli {

void print(std::string_view text) {
    std::ignore = std::fwrite(text.data(), 1, text.size(), stdout); // A failure stays with the stream.
}

Result<> flushOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail("cannot write the output: {}", qt_error_string());
    return {};
}

void warnOf(const feed::Rejections& rejections, std::string_view origin) {
    for (const std::string& rejection : rejections.named)
        log::warning("{}: skipped {}.", origin, rejection);
    if (const auto unnamed = rejections.count - std::ssize(rejections.named); unnamed > 0)
        log::warning("{}: skipped {} more.", origin, unnamed);
}

Result<> concludeReading(const feed::FileReader& reader, std::string_view path) {
    const std::optional<Error>& failure = reader.failure();
    if (failure && !reader.hasReadAny())
        return tl::unexpected<Error>(*failure);
    warnOf(reader.rejections(), path == "-" ? "standard input" : path);
    if (failure)
        log::warning("{}. What comes before that counts.", failure->message);
    return {};
}

int exitStatusOf(const Result<>& result) {
    if (!result)
        log::error("{}.", result.error().message);
    return result ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace shoal::cli
