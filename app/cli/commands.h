#pragma once

#include "core/fishnet/settings.h"

/// The commands of shoal-cli. Each gives the program's exit status.
namespace shoal::cli {

struct WorkArguments {
    fishnet::Wishes wishes;
    std::string configFile;
    bool noConfig = false;
    std::string keyFile;
    bool autoUpdate = false;
};

int work(WorkArguments arguments);

} // namespace shoal::cli
