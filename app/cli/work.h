#pragma once

#include "app/cli/commands.h"

/// What the commands of `shoal-cli work` share.
namespace shoal::cli {

/// A flag that takes the place of a line in fishnet.ini.
struct WishFlag {
    /// The first is the proper one.
    std::string_view names;
    std::string fishnet::Wishes::* wish;
    std::string_view help;
    /// It takes no value, and has an opposite that starts with `--no-`.
    bool isSwitch = false;
};

inline constexpr std::array wishFlags{
    WishFlag{"--endpoint", &fishnet::Wishes::endpoint, "The server (default: pychess.org's)"},
    WishFlag{"--engine-dir", &fishnet::Wishes::engineDir, "Where engines, networks and rules are kept"},
    WishFlag{"--stockfish-command", &fishnet::Wishes::engineCommand,
             "Fairy-Stockfish: a path or a shell command (default: download it)"},
    WishFlag{"--alice-stockfish-command", &fishnet::Wishes::aliceCommand, "Alice-Stockfish, to take Alice chess too"},
    WishFlag{"--cores", &fishnet::Wishes::cores, "A number, all, or auto: all but one"},
    WishFlag{"--memory", &fishnet::Wishes::memory, "Hash for all engines in MB, or auto: 64 each"},
    WishFlag{"--threads,--threads-per-process", &fishnet::Wishes::threads, "Has no effect: each engine has one thread"},
    WishFlag{"--cpu-priority", &fishnet::Wishes::priority, "Of the engines: low, which is the default, or normal"},
    WishFlag{"--give-way", &fishnet::Wishes::giveWay, "Rest while other programs need the processor", true},
    WishFlag{"--pause-on-battery", &fishnet::Wishes::pauseOnBattery, "Rest while on battery", true},
    WishFlag{"--hours", &fishnet::Wishes::hours, "Work only then, such as 22:00-08:00, or always"},
    WishFlag{"--fixed-backoff", &fishnet::Wishes::fixedBackoff, "Poll every 2 to 3 s when idle, not 10 to 15", true},
    WishFlag{"--engine-url", &fishnet::Wishes::engineUrl, "The release from which to download the engine, or none"},
    WishFlag{"--networks-url", &fishnet::Wishes::networksUrl, "The release with the NNUE networks, or none"},
    WishFlag{"--ca-file", &fishnet::Wishes::caFile, "Certificates in PEM to trust besides the system's"},
};

/// Those of the window too.
QString configFolder();
QString dataFolder();

/// The file that the arguments name, else the current folder's fishnet.ini, else the user's own, which may not exist.
std::optional<QString> settingsFileOf(const WorkArguments& arguments);
/// The flags, with the key of `--key-file`.
Result<fishnet::Wishes> flagsOf(const WorkArguments& arguments);
/// The flags, and in their gaps the settings file.
Result<fishnet::Wishes> wishesOf(const WorkArguments& arguments);
/// Fills in the key that was saved for this server, if they have none.
void addSavedKey(fishnet::Wishes& wishes);

/// True if a volunteer is at the terminal, and a worker cannot start without their answers.
bool needsQuestions(const WorkArguments& arguments, const fishnet::Wishes& wishes);
/// Saves the flags and, on a terminal, the answers to its questions.
Result<> configure(const WorkArguments& arguments);

Result<> printUnit(WorkArguments arguments);
void printProcessor();
void printHistory();

} // namespace shoal::cli
