#pragma once

#include "core/uci/command.h"
#include "core/uci/option.h"

#include <span>
#include <stop_token>

namespace shoal::uci {

struct InstalledEngine {
    Command command;
    /// It cannot play until it is given a network.
    bool needsNetwork = false;
};

/// The installed programs that have the names of known engines, each once. Nothing is run.
std::vector<InstalledEngine> findEngines();

/// Starts an engine just to ask for its name and options. It blocks, so a window calls it on another thread.
Result<Identity> identify(const Command& command, std::span<const std::string> greetings = {},
                          const std::stop_token& stop = {});

} // namespace shoal::uci
