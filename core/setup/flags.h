#pragma once

#include "core/setup/settings.h"

#include <span>

/// fastchess's command line, and Shoal's additions to it.
namespace shoal::setup {

struct Request {
    enum class Action : std::uint8_t { Play, Resume, ShowHelp, ShowVersion };

    Action action = Action::Play;
    /// To play: complete and checked.
    Settings settings;
    /// To resume: the recording, and the other flags, which override those stored in it.
    QString recording;
    std::vector<std::string> overrides;
    /// What the user should know, such as a setting of a loaded file that has no effect.
    std::vector<std::string> remarks;
};

/// More games at once than `processors` need `-force-concurrency`.
Result<Request> parseFlags(std::span<const std::string> words, int processors);

/// The shortest flags that give these settings again, on any computer and without reading any file.
std::vector<std::string> toFlags(const Settings& settings);
/// The same as a line for a shell, without the program.
std::string toCommandLine(const Settings& settings);

std::string_view helpText();

} // namespace shoal::setup
