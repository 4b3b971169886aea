#include "app/cli/match.h"

#include "app/cli/match_steward.h"
#include "app/cli/terminal.h"
#include "core/base/console.h"
#include "core/base/format.h"
#include "core/base/log.h"
#include "core/base/version.h"
#include "core/setup/flags.h"

#include <QFileInfo>
#include <QThread>

namespace shoal::cli {
namespace {

using tournament::Tournament;

int refuse(const Error& error) {
    print(printable(error.message) + '\n');
    return EXIT_FAILURE;
}

int conduct(Tournament& run, MatchSteward& steward) {
    steward.setUp(run.settings());
    if (run.settings().book && run.settings().book->isShuffled)
        print("Indexing opening suite...\n");
    console::surviveFailedWrites();
    const auto conclusion = steward.conduct(run);
    steward.conclude(conclusion);
    return isComplete(conclusion) ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int play(const setup::Settings& settings) {
    if (QFileInfo(settings.feed.recording).size() > 0)
        log::info("This run is added to those in {}.", settings.feed.recording);
    MatchSteward steward;
    Tournament run(settings, steward);
    return conduct(run, steward);
}

int match(std::span<const std::string> words) {
    using Action = setup::Request::Action;
    const auto request = setup::parseFlags(words, QThread::idealThreadCount());
    if (!request)
        return refuse(request.error());
    for (const std::string& remark : request->remarks)
        print("Warning; " + printable(remark) + '\n');
    if (request->action == Action::Play)
        return play(request->settings);
    if (request->action == Action::Resume) {
        MatchSteward steward;
        const auto run = Tournament::resuming(request->recording, request->overrides, steward);
        return run ? conduct(**run, steward) : refuse(run.error());
    }
    // OpenBench takes the first number for the version of fastchess.
    print(request->action == Action::ShowHelp ? std::string(setup::helpText())
                                              : fmt::format("fastchess-compatible 1.8.2 (Shoal {})\n", version()));
    return exitStatusOf(flushOutput());
}

} // namespace shoal::cli
