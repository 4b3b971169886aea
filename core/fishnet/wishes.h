#pragma once

#include "core/base/secret.h"
#include "core/uci/option.h"

#include <array>

namespace shoal::fishnet {

/// What a volunteer has asked for, as typed in flags, fishnet.ini or the window. Empty means the default.
struct Wishes {
    Secret key;
    std::string endpoint;
    std::string engineDir;
    std::string engineCommand;
    std::string aliceCommand;
    std::string cores;
    std::string threads;
    std::string memory;
    std::string fixedBackoff;
    std::string priority;
    std::string giveWay;
    std::string pauseOnBattery;
    std::string hours;
    std::string gamesPerHour;
    std::string engineUrl;
    std::string networksUrl;
    std::string caFile;
    std::vector<uci::Setting> engineOptions;
    std::vector<uci::Setting> aliceOptions;

    /// Fills the gaps from a weaker source, as a file fills those of flags.
    void fallBackOn(const Wishes& other);
};

struct NamedWish {
    /// In fishnet.ini.
    std::string_view name;
    /// The first is the proper one.
    std::string_view flags;
    std::string Wishes::* text;
    std::string_view help;
    /// Its flag takes no value, and has an opposite that starts with `--no-`.
    bool isSwitch = false;
};

/// All but the key and the engines' options.
inline constexpr std::array namedWishes{
    NamedWish{"Endpoint", "--endpoint", &Wishes::endpoint, "The server (default: pychess.org's)"},
    NamedWish{"EngineDir", "--engine-dir", &Wishes::engineDir, "Where engines, networks and rules are kept"},
    NamedWish{"StockfishCommand", "--stockfish-command", &Wishes::engineCommand,
              "Fairy-Stockfish: a path or a shell command (default: download it)"},
    NamedWish{"AliceStockfishCommand", "--alice-stockfish-command", &Wishes::aliceCommand,
              "Alice-Stockfish, to take Alice chess too"},
    NamedWish{"Cores", "--cores", &Wishes::cores, "A number, all, or auto: all but one"},
    NamedWish{"Memory", "--memory", &Wishes::memory, "Hash for all engines in MB, or auto: 64 each"},
    NamedWish{"Threads", "--threads,--threads-per-process", &Wishes::threads,
              "Has no effect: each engine has one thread"},
    NamedWish{"CpuPriority", "--cpu-priority", &Wishes::priority,
              "Of the engines: low, which is the default, or normal"},
    NamedWish{"GiveWay", "--give-way", &Wishes::giveWay, "Rest while other programs need the processor", true},
    NamedWish{"PauseOnBattery", "--pause-on-battery", &Wishes::pauseOnBattery, "Rest while on battery", true},
    NamedWish{"Hours", "--hours", &Wishes::hours, "Work only then, such as 22:00-08:00, or always"},
    NamedWish{"GamesPerHour", "--games-per-hour", &Wishes::gamesPerHour,
              "Rest after so many analyses within an hour, or any"},
    NamedWish{"FixedBackoff", "--fixed-backoff", &Wishes::fixedBackoff, "Poll every 2 to 3 s when idle, not 10 to 15",
              true},
    NamedWish{"EngineUrl", "--engine-url", &Wishes::engineUrl,
              "The release from which to download the engine, or none"},
    NamedWish{"NetworksUrl", "--networks-url", &Wishes::networksUrl, "The release with the NNUE networks, or none"},
    NamedWish{"CaFile", "--ca-file", &Wishes::caFile, "Certificates in PEM to trust besides the system's"},
};

} // namespace shoal::fishnet
