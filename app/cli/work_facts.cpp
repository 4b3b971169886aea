#include "app/cli/terminal.h"
#include "app/cli/work.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/donation/history_keeper.h"
#include "core/supply/builds.h"

namespace shoal::cli {
namespace {

void printTallyHeading(std::string_view title) {
    print(fmt::format("{:<24} {:>9} {:>9} {:>11} {:>11} {:>8}\n", title, "Analyses", "Bot moves", "Positions", "Mnodes",
                      "Hours"));
}

void printTally(std::string_view name, const donation::Tally& tally) {
    print(fmt::format("{:<24} {:>9} {:>9} {:>11} {:>11.1f} {:>8.2f}\n", printable(name), tally.analyses, tally.moves,
                      tally.positions, static_cast<double>(tally.nodes) / 1e6, toSeconds(tally.time) / 3600));
}

} // namespace

void printProcessor() {
    const auto row = [](std::string_view name, const std::string& value) {
        print(fmt::format("{:<14}{}\n", name, value.empty() ? "none" : value));
    };
    const host::Processor processor = host::Processor::ofThisComputer();
    const host::Capacity capacity = host::Computer().capacity();
    const int cores = fishnet::defaultCores(capacity);
    row("Processor", processor.name);
    if (!processor.vendor.empty()) {
        row("Vendor", fmt::format("{}, family {}", processor.vendor, processor.family));
        row("Features", joined(processor.features, " "));
    }
    row("Engine builds", joined(supply::buildsFor(processor), " "));
    row("CPUs", std::to_string(capacity.cpus));
    row("CPU quota", capacity.quota ? fmt::format("{:.2f}", *capacity.quota) : "");
    row("Memory", capacity.memoryMegabytes ? fmt::format("{} MB", *capacity.memoryMegabytes) : "unknown");
    row("By default", fmt::format("--cores {} --memory {}", cores, fishnet::defaultMemory(cores, capacity)));
}

void printHistory() {
    const donation::History history = donation::readHistory(donation::historyFolderIn(dataFolder()));
    printTallyHeading("Day");
    for (const auto& [day, tally] : history.days())
        printTally(day.toString(Qt::ISODate).toStdString(), tally);
    print("\n");
    printTallyHeading("Variant");
    for (const auto& [variant, tally] : history.byVariant())
        printTally(variant, tally);
    printTally("In all", history.total());
}

} // namespace shoal::cli
