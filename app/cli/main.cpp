#include "app/cli/commands.h"
#include "core/base/log.h"
#include "core/base/version.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace shoal::cli {
namespace {

using Runner = std::function<int()>;

Runner defineWork(CLI::App& command) {
    const auto arguments = std::make_shared<WorkArguments>();
    fishnet::Wishes& wishes = arguments->wishes;
    command.add_option("command", "run, which is also the default")->check(CLI::IsMember({"run"}));
    auto* conf = command.add_option("--conf", arguments->configFile, "Settings file; flags win (default: fishnet.ini)");
    command.add_flag("--no-conf", arguments->noConfig, "Read no settings file")->excludes(conf);
    command.add_option_function<std::string>(
        "-k,--key,--apikey", [&wishes](const std::string& key) { wishes.key = Secret(key); }, "Your fishnet key");
    command.add_option("--key-file", arguments->keyFile, "A file with the key, which keeps it out of the process list");
    command.add_option("--endpoint", wishes.endpoint, "The server (default: pychess.org's)");
    command.add_option("--engine-dir", wishes.engineDir,
                       "Where engines run and find rules and networks (default: here)");
    command.add_option("--stockfish-command", wishes.engineCommand, "Fairy-Stockfish: a path or a shell command");
    command.add_option("--alice-stockfish-command", wishes.aliceCommand, "Alice-Stockfish, to take Alice chess too");
    command.add_option("--cores", wishes.cores, "A number, all, or auto: all but one");
    command.add_option("--memory", wishes.memory, "Hash for all engines in MB, or auto: 64 each");
    command.add_option("--threads-per-process,--threads", wishes.threads, "Has no effect: each engine has one thread");
    command.add_flag_callback(
        "--fixed-backoff", [&wishes] { wishes.fixedBackoff = "true"; }, "Poll every 2 to 3 s when idle");
    command.add_flag_callback(
        "--no-fixed-backoff", [&wishes] { wishes.fixedBackoff = "false"; }, "Poll every 10 to 15 s");
    command
        .add_option_function<std::vector<std::pair<std::string, std::string>>>(
            "-o,--setoption",
            [&wishes](const auto& options) {
                for (const auto& [name, value] : options)
                    wishes.engineOptions.push_back({name, value});
            },
            "An engine option; may be repeated")
        ->type_name("NAME VALUE")
        ->allow_extra_args(false);
    command.add_flag("--auto-update", arguments->autoUpdate, "Has no effect: Shoal comes from its package");
    return [arguments] { return work(*arguments); };
}

struct Command {
    const char* name;
    const char* summary;
    Runner (*define)(CLI::App&);
};

constexpr std::array commands{
    Command{"work", "Donate CPU to pychess.org, or another fishnet server", defineWork},
};

int run(int argc, char** argv) {
    CLI::App program("Shoal puts chess engines to work and lets people watch them think.", "shoal-cli");
    program.set_version_flag("--version", fmt::format("Shoal {}", version()));
    program.require_subcommand(1)->fallthrough();
    int verbosity = 0;
    program.add_flag("-v,--verbose", verbosity, "Say more: -v progress, -vv requests, -vvv engine traffic");

    std::map<const CLI::App*, Runner> runners;
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, command.summary);
        runners[parser] = command.define(*parser);
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        constexpr int usageStatus = 2;
        return program.exit(argc == 1 ? CLI::CallForHelp() : error) == 0 ? EXIT_SUCCESS : usageStatus;
    }
    log::setLevel(static_cast<log::Level>(static_cast<int>(log::Level::Info) + std::clamp(verbosity, 0, 3)));
    return runners.at(program.get_subcommands().front())();
}

} // namespace
} // namespace shoal::cli

int main(int argc, char** argv) {
    qputenv("QT_NO_GLIB", "1"); // Nothing here needs GLib's event loop, and Qt's own is quicker.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    return shoal::cli::run(argc, argv);
}
